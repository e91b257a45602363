import { expect, test } from "vitest";
import { imageRepository, parseImage } from "./image-reference.ts";

const hex = "ab".repeat(32);

test.each([
  ["busybox", "docker.io/library/busybox"],
  ["tailscale/tailscale:v1.102.3", "docker.io/tailscale/tailscale"],
  ["index.docker.io/busybox", "docker.io/library/busybox"],
  [`ghcr.io/tailscale/k8s-proxy:Latest@sha256:${hex}`, "ghcr.io/tailscale/k8s-proxy"],
  ["localhost/a__b--c.d", "localhost/a__b--c.d"],
  ["Registry:5000/a/b", "Registry:5000/a/b"],
  ["[2001:db8::1]:5000/a", "[2001:db8::1]:5000/a"],
])("%s is in the repository %s", (reference, repository) => {
  expect(imageRepository(reference)).toBe(repository);
});

test.each([
  [
    "tailscale/Tailscale:v1",
    "invalid reference format: repository name (tailscale/Tailscale) must be lowercase",
  ],
  ["https://example.com/a", "invalid reference format"],
  ["a:", "invalid reference format"],
  ["a:v1\n", "invalid reference format"],
  [`a:${"1".repeat(129)}`, "invalid reference format"],
  [hex, `invalid repository name (${hex}), cannot specify 64-byte hexadecimal strings`],
  [`example.com/${"a".repeat(256)}`, "repository name must not be more than 255 characters"],
  [`a@sha256:${hex.slice(1)}`, "invalid checksum digest length"],
  [`a@sha256:${hex.toUpperCase()}`, "invalid checksum digest format"],
  [`a@md5:${hex}`, "unsupported digest algorithm"],
])("%j is refused", (reference, error) => {
  expect(parseImage(reference)).toEqual({ error });
  expect(imageRepository(reference)).toBeUndefined();
});
