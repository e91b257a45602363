import { type KindName, kinds } from "@taildeck/reconcile/browser";
import { union } from "es-toolkit";
import { z } from "zod";

export const instant = z.iso.datetime();

export const objectName = z
  .string()
  .max(253)
  .regex(
    /^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/,
    "must be a Kubernetes name: lower-case letters, digits, - and .",
  );

export const objectReference = z.object({
  kind: z.string(),
  namespace: z.string().optional(),
  name: z.string(),
});

/** The kinds that the console lists, with those that people look for most in front. */
export const listedKind = z.enum(
  union<KindName | "Proxy">(
    ["Service", "Ingress", "Proxy"],
    kinds.map(({ name }) => name),
  ),
);
export type ListedKind = z.infer<typeof listedKind>;

/** Names something that a reader of the observer would now see differently. */
export interface Change {
  kind: ListedKind | "Notice";
  namespace?: string;
  name: string;
  /** For a proxy, the kind of its parent. `namespace` is then the parent's too. */
  parentKind?: string;
}
