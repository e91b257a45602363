// Kubernetes' rules for labels and annotations, in the API server's words.

const namePattern = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";
const labelValuePattern = `(${namePattern})?`;
const subdomainPattern = String.raw`[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*`;

export const maxAnnotationBytes = 256 * 1024;

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

function tooLong(value: string, limit: number): string[] {
  return byteLength(value) > limit ? [`must be no more than ${limit} characters`] : [];
}

function explain(rule: string, examples: string[], pattern: string): string {
  const quoted = examples.map((example) => `'${example}', `).join(" or ");
  return `${rule} (e.g. ${quoted}regex used for validation is '${pattern}')`;
}

function matcher(pattern: string, message: string): (value: string) => string[] {
  const expression = new RegExp(`^${pattern}$`);
  return (value) => (expression.test(value) ? [] : [message]);
}

const characters =
  "alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character";
const nameRule = explain(`must consist of ${characters}`, ["MyName", "my.name", "123-abc"], namePattern);

const nameMismatch = matcher(namePattern, nameRule);
const labelValueMismatch = matcher(
  labelValuePattern,
  explain(
    `a valid label must be an empty string or consist of ${characters}`,
    ["MyValue", "my_value", "12345"],
    labelValuePattern,
  ),
);
const subdomainMismatch = matcher(
  subdomainPattern,
  explain(
    "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character",
    ["example.com"],
    subdomainPattern,
  ),
);

/** The rule for a key's prefix, and for the names of most objects. */
export function subdomainErrors(value: string): string[] {
  return [...tooLong(value, 253), ...subdomainMismatch(value)];
}

export function labelValueErrors(value: string): string[] {
  return [...tooLong(value, 63), ...labelValueMismatch(value)];
}

export function keyErrors(key: string): string[] {
  const [name = "", prefix, ...more] = key.split("/").reverse();
  if (more.length > 0) {
    return [
      `a qualified name ${nameRule} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`,
    ];
  }
  const empty = ["must be non-empty"];
  const prefixErrors = prefix === undefined ? [] : prefix === "" ? empty : subdomainErrors(prefix);
  const nameErrors = [...(name === "" ? empty : tooLong(name, 63)), ...nameMismatch(name)];
  return [
    ...prefixErrors.map((error) => `prefix part ${error}`),
    ...nameErrors.map((error) => `name part ${error}`),
  ];
}
