import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";

const read = (name: string) => readFileSync(join(import.meta.dirname, name));

/** What release 0.1.0 itself read from the folder. */
export const oldHistory = JSON.parse(read("history.generated.json").toString());

export function unpackOldData(directory: string): string {
  mkdirSync(directory, { recursive: true });
  const input = brotliDecompressSync(read("data.tar.br"));
  execFileSync("tar", ["-x", "--no-same-owner", "-f", "-", "-C", directory], { input });
  return directory;
}
