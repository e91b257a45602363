import { gitOpsManagerOf } from "@taildeck/reconcile/class";
import { Label, Stamp } from "@taildeck/reconcile/common";
import { type KubeObject, labelOf, type StatefulSet } from "@taildeck/reconcile/kubernetes";
import { authProxyAccount, parentOf, recorderSelector } from "@taildeck/reconcile/proxy";
import { compact, uniq } from "es-toolkit";
import { join } from "shlex";
import type { Effects } from "./effects.ts";
import {
  belongsTo,
  HelmAnnotation,
  hiddenOwner,
  impersonationBinding,
  impersonatorsExcept,
  mayImpersonate,
  type OfficialInstall,
  type Release,
} from "./install.ts";

export interface Step {
  text: string;
  /** A POSIX shell script that stops at its first failure. It is absent where only a person can act. */
  script?: string;
}

export type Steps = ReturnType<typeof stepsOf>;

export interface StepInputs {
  install: OfficialInstall;
  effects: Effects;
  context: string;
  /** The name of Taildeck's Helm release. */
  release: string;
  chart: string;
  valuesYaml: string;
}

const timeout = "--timeout=5m";

/** These annotations tell Helm, Argo CD and Flux not to delete an object. */
const keepAnnotations = [
  "helm.sh/resource-policy=keep",
  "argocd.argoproj.io/sync-options=Prune=false,Delete=false",
  "kustomize.toolkit.fluxcd.io/prune=disabled",
];

/** Each install gets its own folder, so that a second takeover overwrites nothing of the first. */
const folderOf = (context: string, namespace: string): string =>
  `taildeck-takeover-${context.replaceAll(/[^\w.-]+/g, "-").slice(-120)}-${namespace}`;

const setImpersonators = (subjects: object[]): string[] => [
  ...["patch", "clusterrolebinding", impersonationBinding],
  ...["--type=merge", `--patch=${JSON.stringify({ subjects })}`],
];

const step = (text: string, ...commands: (string | false | undefined)[]): Step => ({
  text,
  script: compact(commands).join(" &&\n") || undefined,
});

const kubectlNameOf = ({ kind = "", metadata }: KubeObject): string =>
  `${kind === "CustomResourceDefinition" ? "crd" : kind.toLowerCase()}/${metadata.name}`;

/** Every command names its context, so that a switch between two steps cannot send one to another cluster. */
function toolsFor(context: string, namespace: string) {
  return {
    kubectl: (...args: string[]) => join(["kubectl", `--context=${context}`, "-n", namespace, ...args]),
    helm: (...args: string[]) => join(["helm", `--kube-context=${context}`, "-n", namespace, ...args]),
  };
}

function relabelRecords({ name, namespace, storage }: Release, context: string, from: string, to: string) {
  const { kubectl } = toolsFor(context, namespace);
  return (
    storage &&
    kubectl("label", "--overwrite", storage, `--selector=owner=${from},name=${name}`, `owner=${to}`)
  );
}

/** The GitOps tool that would undo the steps. */
function gitOpsToolOf({ deployment }: OfficialInstall): string | undefined {
  const manager = gitOpsManagerOf(deployment);
  return manager === "Helm" ? undefined : manager;
}

/** Proxies and Recorders are selected separately, since a Recorder's Pods lack the usual labels. */
function selectionsOf({ adopted, untouched }: Effects) {
  const isRecorder = (each: StatefulSet) => parentOf(each)?.type === "recorder";
  const selection = (
    file: string,
    all: string,
    nameLabel: string,
    includes: (each: StatefulSet) => boolean,
  ) => {
    const skipped = uniq(compact(untouched.filter(includes).map((each) => labelOf(each, nameLabel))));
    const skip = skipped.length ? `,${nameLabel} notin (${skipped.join(",")})` : "";
    return { file, all: `--selector=${all}`, adopted: adopted.some(includes) && `--selector=${all}${skip}` };
  };
  return compact([
    selection("proxies.txt", `${Label.managed}=true`, Label.parentName, (each) => !isRecorder(each)),
    adopted.some(isRecorder) && selection("recorders.txt", recorderSelector, Label.appInstance, isRecorder),
  ]);
}

function takeoverSteps({ install, effects, context, release, chart, valuesYaml }: StepInputs): Step[] {
  const { deployment, essentials, settings, release: old } = install;
  const { kubectl, helm } = toolsFor(context, settings.namespace);
  const gitOpsTool = gitOpsToolOf(install);
  const folder = folderOf(context, settings.namespace);
  const valuesFile = `${folder}/values.yaml`;
  const crds = essentials.filter(({ kind }) => kind === "CustomResourceDefinition");
  const podLabels = Object.entries(deployment.spec.selector.matchLabels ?? {}).map((label) =>
    label.join("="),
  );
  const installArgs = ["upgrade", "--install", release, chart, `--values=${valuesFile}`, "--take-ownership"];

  const selections = selectionsOf(effects);
  // A StatefulSet's generation rises with its template, before any of its Pods has gone.
  const columns = "KIND:.kind,NAME:.metadata.name,UID:.metadata.uid,GENERATION:.metadata.generation";
  const list = (selector: string) =>
    kubectl("get", "statefulsets,pods", selector, `--output=custom-columns=${columns}`);
  const isStamped = `--for=jsonpath={.metadata.annotations.${Stamp.operatorVersion.replace(".", "\\.")}}`;

  return compact([
    step(
      `Save a copy of everything. The folder ${folder} will hold the namespace's Secrets, so keep it private.`,
      `mkdir -p -m 700 ${folder}`,
      crds.length > 0 &&
        `${kubectl("get", crds.map(({ metadata }) => metadata.name).join(","), "--all-namespaces", "--output=yaml")} >${folder}/resources.yaml`,
      `${kubectl("get", "deployments,secrets,configmaps", "--output=yaml")} >${folder}/namespace.yaml`,
    ),
    step("Write Taildeck's values.", `cat >${valuesFile} <<'VALUES'\n${valuesYaml}\nVALUES`),
    step(
      "Check them. Go on only if this succeeds.",
      `${helm(...installArgs, "--dry-run=server")} >${folder}/dry-run.txt`,
    ),
    gitOpsTool &&
      step(
        `Suspend ${gitOpsTool} for this install, or it will undo the next steps. Later, remove the install from it without pruning or uninstalling.`,
      ),
    step(
      "Mark what must outlive any release. This guards against upgrades and pruning, but not against helm uninstall.",
      kubectl("annotate", "--overwrite", ...essentials.map(kubectlNameOf), ...keepAnnotations),
    ),
    old?.storage &&
      step(
        `Hide the release ${old.name} from Helm, so that nobody can uninstall it. Its records stay, under another label.`,
        relabelRecords(old, context, "helm", hiddenOwner),
      ),
    step(
      "Install Taildeck, which writes nothing while the official operator runs. With Helm 3, which must be 3.18 or later, leave out --force-conflicts.",
      helm(...installArgs, "--force-conflicts", "--wait", timeout),
    ),
    step(
      "Note which Pods run, and stop the official operator. Proxies keep serving.",
      ...selections.map(({ all, file }) => `${list(all)} >${folder}/${file}`),
      kubectl("scale", kubectlNameOf(deployment), "--replicas=0"),
      kubectl("wait", "--for=delete", "pods", `--selector=${podLabels.join(",")}`, timeout),
    ),
    mayImpersonate(install, "operator") &&
      step(
        "Take away the right to impersonate anyone, which Taildeck would inherit with the ServiceAccount operator.",
        kubectl(...setImpersonators(impersonatorsExcept(install, "operator"))),
      ),
    effects.adopted.length > 0 &&
      step(
        "Wait until it has adopted the proxies, and confirm that none has changed: diff prints nothing.",
        ...selections.map(
          ({ adopted }) => adopted && kubectl("wait", "statefulsets", adopted, isStamped, timeout),
        ),
        ...selections.map(({ all, file }) => `${list(all)} | diff ${folder}/${file} -`),
      ),
  ]);
}

function wayBackSteps({ install, context, release }: StepInputs): Step[] {
  const { deployment, essentials, settings, impersonators = [], release: old } = install;
  const { kubectl, helm } = toolsFor(context, settings.namespace);
  const gitOpsTool = gitOpsToolOf(install);
  const ourPods = "--selector=app.kubernetes.io/name=taildeck,app.kubernetes.io/component=operator";
  // If the plan is made halfway through a takeover, these objects already belong to Taildeck's release.
  const owned = essentials.filter(
    (each) => old && (belongsTo(old, each) || belongsTo({ ...old, name: release }, each)),
  );
  return compact([
    step(
      "Remove Taildeck. Unlike Tailscale's chart, its own leaves the CRDs and what proxies need.",
      helm("uninstall", release, "--ignore-not-found", "--wait", timeout),
      kubectl("wait", "--for=delete", "pods", ourPods, timeout),
    ),
    old &&
      step(
        `Give the release ${old.name} back its objects and its records.`,
        owned.length > 0 &&
          kubectl(
            ...["annotate", "--overwrite", ...owned.map(kubectlNameOf)],
            ...[`${HelmAnnotation.release}=${old.name}`, `${HelmAnnotation.namespace}=${old.namespace}`],
          ),
        relabelRecords(old, context, hiddenOwner, "helm"),
      ),
    step(
      "Start the official operator.",
      mayImpersonate(install, "operator") && kubectl(...setImpersonators(impersonators)),
      kubectl("scale", kubectlNameOf(deployment), "--replicas=1"),
      kubectl("rollout", "status", kubectlNameOf(deployment), timeout),
    ),
    gitOpsTool && step(`Resume ${gitOpsTool}.`),
  ]);
}

function cleanupSteps({ install, context }: StepInputs): Step[] {
  const { deployment, settings, stateSecret, impersonators, release: old } = install;
  // Taildeck's chart has its own binding. The official one must stay if someone has added other subjects to it.
  const isReplaced = impersonators && impersonatorsExcept(install, "operator", authProxyAccount).length === 0;
  const leftovers = [
    ...[kubectlNameOf(deployment), `secret/${stateSecret.name}`, "rolebinding/operator", "role/operator"],
    ...["clusterrolebinding/tailscale-operator", "clusterrole/tailscale-operator"],
    ...(isReplaced
      ? [`clusterrolebinding/${impersonationBinding}`, `clusterrole/${impersonationBinding}`]
      : []),
  ];
  const folder = folderOf(context, settings.namespace);
  const records = `--selector=owner=${hiddenOwner},name=${old?.name}`;
  return [
    step(
      "Delete what is left of the official operator, and the copies.",
      toolsFor(context, settings.namespace).kubectl("delete", "--ignore-not-found", ...leftovers),
      old?.storage && toolsFor(context, old.namespace).kubectl("delete", old.storage, records),
      `rm -f ${folder}/namespace.yaml ${folder}/resources.yaml`,
    ),
    step(`Remove its device in Tailscale's admin console. Keep ${folder}/values.yaml for upgrades.`),
  ];
}

export function stepsOf(inputs: StepInputs) {
  return { takeover: takeoverSteps(inputs), wayBack: wayBackSteps(inputs), cleanup: cleanupSteps(inputs) };
}
