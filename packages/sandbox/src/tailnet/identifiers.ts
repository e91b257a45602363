import { randomBytes } from "node:crypto";

/** Part of every secret that the sandbox makes up, so that a test can look for leaks. */
export const secretMark = "SANDBOXSECRET";

/** Makes an ID in Tailscale's format, such as `n3f9a01c2d4CNTRL`. */
export const newId = (prefix: string): string => `${prefix}${randomBytes(5).toString("hex")}CNTRL`;

export const newSecret = (prefix: string): string =>
  `${prefix}${secretMark}${randomBytes(12).toString("hex")}`;

/** RFC 3339 in whole seconds, as Tailscale and Kubernetes write times. */
export const timestamp = (epochMs = Date.now()): string => `${new Date(epochMs).toISOString().slice(0, 19)}Z`;
