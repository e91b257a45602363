import { readFileSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { parseAllDocuments } from "yaml";
import { z } from "zod";

/** kubectl reads an empty or null value as one that is not set. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value || undefined);
const listOf = <Item extends z.ZodType>(item: Item) =>
  optional(z.array(item)).transform((list) => list ?? []);
const text = optional(z.string());
const flag = optional(z.union([z.boolean(), z.stringbool()]));

/** A kubeconfig whose paths are relative to `directory`. Fields that no client needs are dropped. */
function kubeconfigIn(directory: string) {
  const path = text.transform((file) => file && resolve(directory, file));
  const cluster = z.object({
    server: text,
    "tls-server-name": text,
    "insecure-skip-tls-verify": flag,
    "certificate-authority": path,
    "certificate-authority-data": text,
    "proxy-url": text,
    "disable-compression": flag,
    extensions: listOf(z.object({ name: text, extension: z.unknown() })),
  });
  const exec = z.object({
    apiVersion: text,
    // A bare name is looked up in PATH.
    command: text.transform((command) => (command?.includes(sep) ? resolve(directory, command) : command)),
    args: listOf(z.string()),
    env: listOf(z.object({ name: z.string(), value: text })),
    installHint: text,
    provideClusterInfo: flag,
    interactiveMode: text,
  });
  const user = z.object({
    token: text,
    tokenFile: path,
    "client-certificate": path,
    "client-certificate-data": text,
    "client-key": path,
    "client-key-data": text,
    username: text,
    password: text,
    as: text,
    "as-uid": text,
    "as-groups": listOf(z.string()),
    "as-user-extra": optional(z.record(z.string(), listOf(z.string()))),
    "auth-provider": z.unknown().optional(),
    exec: optional(exec),
  });
  return z.object({
    "current-context": text,
    clusters: listOf(z.object({ name: text, cluster: optional(cluster) })),
    users: listOf(z.object({ name: text, user: optional(user) })),
    contexts: listOf(z.object({ name: text, context: optional(z.object({ cluster: text, user: text })) })),
  });
}

export type KubeconfigFile = z.output<ReturnType<typeof kubeconfigIn>>;
export type ClusterEntry = NonNullable<KubeconfigFile["clusters"][number]["cluster"]>;
export type UserEntry = NonNullable<KubeconfigFile["users"][number]["user"]>;
export type ExecEntry = NonNullable<UserEntry["exec"]>;

function parse(file: string): KubeconfigFile {
  // As kubectl does, this reads the first document alone and lets a repeated key override the earlier one.
  const [document] = parseAllDocuments(readFileSync(file, "utf8"), { merge: true, uniqueKeys: false });
  // The library's own message would quote the file, credentials included.
  if (document?.errors[0]) throw new Error(`line ${document.errors[0].linePos?.[0].line} is not valid YAML`);
  const { data, error } = kubeconfigIn(dirname(file)).safeParse(document?.toJS({ maxAliasCount: -1 }) ?? {});
  if (error) throw new Error(`${error.issues[0]?.path.join(".") || "its content"} has the wrong type`);
  for (const list of ["clusters", "users", "contexts"] as const) {
    const repeated = data[list].map(({ name }) => name).find((name, at, all) => all.indexOf(name) !== at);
    if (repeated) throw new Error(`two ${list} have the name "${repeated}". Remove one of them`);
  }
  return data;
}

/** Reads the files that exist, in their order. */
export function readKubeconfigs(files: string[]): KubeconfigFile[] {
  return files.flatMap((file) => {
    try {
      return parse(file);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "ENOENT") return [];
      throw new Error(`KUBECONFIG: cannot read the kubeconfig ${file}: ${message}.`);
    }
  });
}
