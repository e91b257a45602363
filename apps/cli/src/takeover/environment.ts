import { looksSecret } from "@taildeck/reconcile/class";
import type { Container, EnvVar, StringMap } from "@taildeck/reconcile/kubernetes";
import { compact, uniq } from "es-toolkit";

interface Variable {
  /** This is undefined if only the kubelet knows it. */
  value?: string;
  /** Whether the value may be printed. */
  isPublic: boolean;
  /** The Secret that the value comes from, so that another Pod can refer to it without the value being printed. */
  secretKeyRef?: { name: string; key: string };
}

export type Environment = ReadonlyMap<string, Variable>;

/** The decoded data of the objects that a container's variables refer to, by name. */
interface Sources {
  namespace: string;
  configMaps: ReadonlyMap<string, StringMap | undefined>;
  secrets: ReadonlyMap<string, StringMap | undefined>;
}

export function secretNamesOf({ env = [], envFrom = [] }: Container): string[] {
  return uniq(
    compact([
      ...envFrom.map(({ secretRef }) => secretRef?.name),
      ...env.map(({ valueFrom }) => valueFrom?.secretKeyRef?.name),
    ]),
  );
}

const unknown: Variable = { isPublic: false };
const literal = (envName: string, value: string): Variable => ({
  value,
  isPublic: !looksSecret({ envName, value }),
});
const secret = (name: string, key: string, value: string): Variable => ({
  value,
  isPublic: false,
  secretKeyRef: { name, key },
});

function expanded({ name, value = "" }: EnvVar, earlier: Environment): Variable {
  const parts: Variable[] = [];
  const text = value.replace(/\$\$|\$\(([^()]*)\)/g, (match, reference?: string) => {
    const part = earlier.get(reference ?? "");
    if (part) parts.push(part);
    return reference === undefined ? "$" : (part?.value ?? match);
  });
  if (parts.some((part) => part.value === undefined)) return unknown;
  return parts.every(({ isPublic }) => isPublic) ? literal(name, text) : { value: text, isPublic: false };
}

function referenced({ name, valueFrom = {} }: EnvVar, sources: Sources): Variable | undefined {
  const { configMapKeyRef, secretKeyRef, fieldRef } = valueFrom;
  const reference = configMapKeyRef ?? secretKeyRef;
  if (!reference)
    return fieldRef?.fieldPath === "metadata.namespace" ? literal(name, sources.namespace) : unknown;
  const { name: source = "", key, optional } = reference;
  const value = (configMapKeyRef ? sources.configMaps : sources.secrets).get(source)?.[key];
  if (value === undefined) return optional ? undefined : unknown;
  return configMapKeyRef ? literal(name, value) : secret(source, key, value);
}

/** The variables that a kubelet would give the container. Empty ones are left out, since the operator takes them as unset. */
export function environmentOf({ env = [], envFrom = [] }: Container, sources: Sources): Environment {
  const variables = new Map<string, Variable>();
  for (const { prefix = "", configMapRef, secretRef } of envFrom) {
    const name = (configMapRef ?? secretRef)?.name ?? "";
    const data = (configMapRef ? sources.configMaps : sources.secrets).get(name) ?? {};
    for (const [key, value] of Object.entries(data))
      variables.set(prefix + key, configMapRef ? literal(prefix + key, value) : secret(name, key, value));
  }
  for (const entry of env) {
    const variable = entry.valueFrom ? referenced(entry, sources) : expanded(entry, variables);
    if (variable) variables.set(entry.name, variable);
  }
  return new Map([...variables].filter(([, { value }]) => value !== ""));
}
