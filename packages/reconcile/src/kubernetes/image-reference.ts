// The grammar of container image references, and the errors that Go programs give for them.

export interface ImageReference {
  /** With its registry, such as `docker.io/tailscale/tailscale`. */
  repository: string;
  tag?: string;
  digest?: string;
}

const hostLabel = "[a-zA-Z0-9]+(?:-+[a-zA-Z0-9]+)*";
const registry = String.raw`(?:${hostLabel}(?:\.${hostLabel})*|\[[a-fA-F0-9:]+\])(?::\d+)?`;
const pathPart = "[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*";
const digest = "[A-Za-z][A-Za-z0-9]*(?:[-_+.][A-Za-z][A-Za-z0-9]*)*:[0-9a-fA-F]{32,}";
const grammar = new RegExp(
  String.raw`^((?:${registry}/)?(${pathPart}(?:/${pathPart})*))(?::(\w[\w.-]{0,127}))?(?:@(${digest}))?$`,
);

const maxPathLength = 255;
const digestLengths = new Map([
  ["sha256", 64],
  ["sha384", 96],
  ["sha512", 128],
]);

/** Short names belong to Docker Hub, and those of one part to its `library`. */
function splitRegistry(reference: string): [registry: string, rest: string] {
  const first = reference.slice(0, Math.max(reference.indexOf("/"), 0));
  const named = first === "localhost" || /[.:A-Z]/.test(first);
  const rest = named ? reference.slice(first.length + 1) : reference;
  if (named && first !== "docker.io" && first !== "index.docker.io") return [first, rest];
  return ["docker.io", rest.includes("/") ? rest : `library/${rest}`];
}

function digestError(value: string): string | undefined {
  const [algorithm = "", hex = ""] = value.split(":");
  if (!digestLengths.has(algorithm)) return "unsupported digest algorithm";
  if (hex.length !== digestLengths.get(algorithm)) return "invalid checksum digest length";
  return hex === hex.toLowerCase() ? undefined : "invalid checksum digest format";
}

export function parseImage(reference: string): ImageReference | { error: string } {
  if (/^[a-f0-9]{64}$/.test(reference)) {
    return { error: `invalid repository name (${reference}), cannot specify 64-byte hexadecimal strings` };
  }
  const [host, rest] = splitRegistry(reference);
  const [name = ""] = rest.split(":", 1);
  if (name !== name.toLowerCase()) {
    return { error: `invalid reference format: repository name (${name}) must be lowercase` };
  }
  const [, repository, path = "", tag, digest] = grammar.exec(`${host}/${rest}`) ?? [];
  if (repository === undefined) return { error: "invalid reference format" };
  if (path.length > maxPathLength) {
    return { error: `repository name must not be more than ${maxPathLength} characters` };
  }
  const error = digest && digestError(digest);
  return error ? { error } : { repository, tag, digest };
}

/** The reference without its tag and digest, or undefined if it is not valid. */
export function imageRepository(reference: string): string | undefined {
  const image = parseImage(reference);
  return "error" in image ? undefined : image.repository;
}
