import { type FieldPath, podPath } from "@taildeck/reconcile/proxy-class/problem";
import type { ProxyClass } from "@taildeck/reconcile/schemas/proxy-class";

/** Stands in a revision for a value that looked secret. */
export const hiddenValue = "<hidden by Taildeck>";

const secretName = /KEY|SECRET|TOKEN|PASS|CREDENTIAL|AUTH/i;
const harmlessName = /_(FILE|PATH|DIR)$/i;
const harmlessValue = /^(true|false|[01]|)$/;
/** Tailscale's keys, PEM keys, JWTs and URLs with a password. */
const secretValue =
  /tskey-|privkey:|PRIVATE KEY-----|\beyJ[\w-]{8,500}\.eyJ|(\/\/|^)[^\s/:@]{1,200}:[^\s/@]{1,500}@(?!sha\d)/;

/** A place in a class that holds free text. */
interface Slot {
  field: FieldPath;
  /** The same in two revisions, even if the entries around it have moved. */
  id: string;
  envName?: string;
  value: string;
  set(value: string): void;
}

function envSlots(proxyClass: ProxyClass): Slot[] {
  return (["tailscaleContainer", "tailscaleInitContainer"] as const).flatMap((container) => {
    const counts = new Map<string, number>();
    return (proxyClass.spec.statefulSet?.pod?.[container]?.env ?? []).map((entry, index) => {
      counts.set(entry.name, (counts.get(entry.name) ?? 0) + 1);
      return {
        field: [...podPath, container, "env", index, "value"],
        id: `${container}/${entry.name}/${counts.get(entry.name)}`,
        envName: entry.name,
        value: entry.value ?? "",
        set: (value: string) => Object.assign(entry, { value }),
      };
    });
  });
}

function annotationSlots({ metadata, spec }: ProxyClass): Slot[] {
  const holders = [
    { path: ["metadata"], annotations: metadata.annotations },
    { path: ["spec", "statefulSet"], annotations: spec.statefulSet?.annotations },
    { path: podPath, annotations: spec.statefulSet?.pod?.annotations },
  ];
  return holders.flatMap(({ path, annotations = {} }) =>
    Object.entries(annotations).map(([key, value]) => ({
      field: [...path, "annotations", key],
      id: [...path, key].join("/"),
      value,
      set: (next: string) => Object.assign(annotations, { [key]: next }),
    })),
  );
}

const slotsOf = (proxyClass: ProxyClass): Slot[] => [...envSlots(proxyClass), ...annotationSlots(proxyClass)];

export function looksSecret({ envName, value }: Pick<Slot, "envName" | "value">): boolean {
  // Tools such as kapp keep a copy of the whole object in an annotation.
  if (envName === undefined) return secretValue.test(value) || value.includes('"env":');
  return (
    secretValue.test(value) ||
    (secretName.test(envName) && !harmlessName.test(envName) && !harmlessValue.test(value))
  );
}

/** A class can set env only as plain text, so people put keys and passwords there. They stay out of the database. */
export function withSecretsHidden(proxyClass: ProxyClass): ProxyClass {
  const copy = structuredClone(proxyClass);
  for (const slot of slotsOf(copy).filter(looksSecret)) slot.set(hiddenValue);
  return copy;
}

/** Fills each hidden value with the secret that the live class has in the same place, if it has one. */
export function withSecretsFrom(live: ProxyClass | undefined, revision: ProxyClass): ProxyClass {
  const secrets = new Map(
    (live ? slotsOf(live) : []).filter(looksSecret).map(({ id, value }) => [id, value]),
  );
  const copy = structuredClone(revision);
  for (const { id, value, set } of slotsOf(copy)) {
    if (value === hiddenValue) set(secrets.get(id) ?? hiddenValue);
  }
  return copy;
}

export function hiddenFields(proxyClass: ProxyClass): FieldPath[] {
  return slotsOf(proxyClass)
    .filter(({ value }) => value === hiddenValue)
    .map(({ field }) => field);
}
