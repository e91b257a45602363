// An HA Ingress's certificate lives in a Secret that its group's first replica fills and the others read.
import { fitLabel } from "../kubernetes/label-value.ts";
import type { Ingress, Role, RoleBinding, Secret } from "../kubernetes/types.ts";
import { Label } from "../names.ts";
import { ingressParent, parentLabels } from "../proxy/parent.ts";

export function hasCertificate(secret: Pick<Secret, "data"> | undefined): boolean {
  return Boolean(secret?.data?.["tls.crt"] && secret.data["tls.key"]);
}

interface CertificateInput {
  ingress: Ingress;
  domain: string;
  namespace: string;
  group: string;
  /** It reads the certificate until the move is over. */
  previousGroup?: string;
  /** The Secret's data is the proxy's, so it is set only on a new one. */
  isNew: boolean;
}

export function certificateObjects({
  ingress,
  domain,
  namespace,
  group,
  previousGroup,
  isNew,
}: CertificateInput): { secret: Secret; role: Role; binding: RoleBinding } {
  const labels = { [Label.managed]: "true", [Label.proxyGroup]: group, [Label.domain]: fitLabel(domain) };
  const metadata = { name: domain, namespace, labels };
  return {
    secret: {
      metadata: {
        ...metadata,
        labels: { ...labels, ...parentLabels(ingressParent(ingress)), [Label.secretType]: "certs" },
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
    binding: {
      metadata,
      roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "Role", name: domain },
      subjects: [group, previousGroup].flatMap((name) =>
        name ? [{ kind: "ServiceAccount", name, namespace }] : [],
      ),
    },
  };
}
