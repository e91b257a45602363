// A Tailscale Service's certificate lives in a Secret that its group's first replica fills and the others read.

import { Label } from "../common/names.ts";
import { fitLabel } from "../kubernetes/label-value.ts";
import type { KubeObject, Role, RoleBinding, Secret } from "../kubernetes/types.ts";
import { roleBindingOf } from "../proxy/access.ts";
import { type Parent, parentLabels } from "../proxy/parent.ts";

/** What planners know of a certificate's Secret. */
export interface CertificateSecret extends KubeObject {
  isIssued: boolean;
}

export function hasCertificate(secret: Pick<Secret, "data"> | undefined): boolean {
  return Boolean(secret?.data?.["tls.crt"] && secret.data["tls.key"]);
}

interface CertificateInput {
  /** The parent is an Ingress on a group, or a kube-apiserver group. */
  parent: Parent;
  domain: string;
  namespace: string;
  group: string;
  /** The ServiceAccounts of the Pods that serve it. */
  accounts: string[];
  /** The Secret's data is the proxy's, so it is set only on a new one. */
  isNew: boolean;
}

export function certificateObjects({ parent, domain, namespace, group, accounts, isNew }: CertificateInput): {
  secret: Secret;
  role: Role;
  binding: RoleBinding;
} {
  const labels = { [Label.managed]: "true", [Label.proxyGroup]: group, [Label.domain]: fitLabel(domain) };
  const metadata = { name: domain, namespace, labels };
  return {
    secret: {
      metadata: {
        ...metadata,
        labels: { ...labels, ...parentLabels(parent), [Label.secretType]: "certs" },
      },
      ...(isNew && { type: "kubernetes.io/tls", data: { "tls.crt": "", "tls.key": "" } }),
    },
    role: {
      metadata,
      rules: [
        {
          apiGroups: [""],
          resources: ["secrets"],
          resourceNames: [domain],
          verbs: ["get", "list", "patch", "update"],
        },
      ],
    },
    binding: roleBindingOf(metadata, accounts),
  };
}
