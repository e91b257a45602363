// The ledger is a set of ConfigMaps in which the operator keeps JSON records, one under each key.
import { hash } from "node:crypto";
import { attempt } from "es-toolkit";
import type { z } from "zod";
import { labelOf } from "../kubernetes/objects.ts";
import type { ConfigMap } from "../kubernetes/types.ts";
import { Label } from "./names.ts";

/** The records are spread over several ConfigMaps, since each holds 1 MiB and is sent whole to every watcher. */
const shardCount = 8;

export const isLedger = (configMap: ConfigMap): boolean => labelOf(configMap, Label.ledger) === "true";

/** The part of a key that names its record's type. A claim's key is a hostname, which has no underscore, and so no prefix. */
export const recordPrefixOf = (key: string): string => /^_[^.]*\.?/.exec(key)?.[0] ?? "";

/** One type of record in the ledger: where it is kept, and how it is read and written. */
export interface RecordType<Value> {
  prefix: string;
  /** The name of the ConfigMap that a key belongs in. */
  configMapOf(key: string): string;
  /** Gives the value, or else the cause and the fix of its being unreadable. */
  read(text: string | undefined): { value?: Value; problem?: string };
  write(value: Value): string;
}

interface RecordDescription<Value> {
  prefix: string;
  /** Raise this for any change that an earlier release would misread or drop. That release then leaves the record alone. */
  version: number;
  schema: z.ZodType<Value>;
  /** The ConfigMaps' names, less the number at their end. */
  shards: string;
}

export function recordType<Value>(description: RecordDescription<Value>): RecordType<Value> {
  const { prefix, version, schema, shards } = description;
  return {
    prefix,
    configMapOf: (key) => `${shards}-${Number.parseInt(hash("sha256", key).slice(0, 2), 16) % shardCount}`,
    // A record that states no version has the first. A list cannot state one.
    write: (value) => JSON.stringify(Array.isArray(value) ? value : { ...value, version }),
    read(text = "") {
      const [, json] = attempt(() => JSON.parse(text));
      const stated = json?.version ?? 1;
      if (Number.isInteger(stated) && stated > version)
        return { problem: `has version ${stated}, which only a later release can read; upgrade Taildeck` };
      const { success, data } = schema.safeParse(json);
      if (success && Number.isInteger(stated)) return { value: data };
      return { problem: "is malformed; correct it, or remove it to have it rebuilt from what is running" };
    },
  };
}
