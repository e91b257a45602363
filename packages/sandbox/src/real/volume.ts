import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { StringMap } from "@taildeck/reconcile/kubernetes/types";
import { difference, isEqual } from "es-toolkit";

/** A Secret or ConfigMap, laid out as by a kubelet. Proxies reload when they see the link `..data` replaced. */
export class Volume {
  readonly #directory: string;
  #files: StringMap | undefined;

  constructor(directory: string) {
    this.#directory = directory;
    mkdirSync(directory, { recursive: true });
  }

  update(files: StringMap): void {
    if (isEqual(files, this.#files)) return;
    const version = mkdtempSync(this.#path("..version-"));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(version, name), content);
    symlinkSync(basename(version), this.#path("..data_tmp"));
    renameSync(this.#path("..data_tmp"), this.#path("..data"));

    const [before, after] = [Object.keys(this.#files ?? {}), Object.keys(files)];
    for (const name of difference(after, before)) symlinkSync(`..data/${name}`, this.#path(name));
    for (const name of difference(before, after)) rmSync(this.#path(name));
    this.#files = files;
  }

  #path(name: string): string {
    return `${this.#directory}/${name}`;
  }
}
