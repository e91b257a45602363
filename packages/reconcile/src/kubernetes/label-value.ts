import { hash } from "node:crypto";

/** Fits a name into the 63 characters of a label value or DNS label, and keeps different names apart. */
export function fitLabel(name: string): string {
  return name.length <= 63 ? name : `${name.slice(0, 54)}-${hash("sha256", name).slice(0, 8)}`;
}
