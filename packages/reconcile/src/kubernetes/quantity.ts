// The API server rewrites most quantities: 1000m becomes 1, and 1024Mi becomes 1Gi. It keeps the notation,
// though, so 1e3 and 1k stay apart. Changing one to the other is a new revision, and restarts the Pods.

const grammar = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|([numkMGTPE])|[eE]([+-]?\d+))?$/;
const binarySuffixes = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const decimalSuffixes = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const maxMilli = (2n ** 63n - 1n) * 1000n;
/** This limit is far beyond any real resource. It bounds the arithmetic on input such as 1e999999999. */
const maxDigits = 100;

interface Quantity {
  notation: "binary" | "decimal" | "exponent";
  negative: boolean;
  /** The size in thousandths, rounded up as the API server does for resources. */
  milli: bigint;
  /** The server takes it for canonical at a glance, and keeps it as typed: `+1` and `1.500` do. */
  keptAsTyped: boolean;
}

function parse(text: string): Quantity | undefined {
  const [matched, sign, typedWhole = "", fraction = "", binary, decimal = "", exponent] =
    grammar.exec(text) ?? [];
  if (!matched || text.length > maxDigits || Math.abs(Number(exponent ?? 0)) > maxDigits) return undefined;

  const whole = typedWhole.replace(/^0+/, "") || "0";
  const digits = whole + fraction;
  const powerOf1024 = binarySuffixes.indexOf(binary ?? "");
  const scale = Number(exponent ?? (decimalSuffixes.indexOf(decimal) - 3) * 3) - fraction.length;

  const numerator = BigInt(digits) * 1024n ** BigInt(powerOf1024) * 10n ** BigInt(Math.max(scale + 3, 0));
  const denominator = 10n ** BigInt(Math.max(-scale - 3, 0));
  const milli = (numerator + denominator - 1n) / denominator;
  return {
    notation: binary ? "binary" : exponent ? "exponent" : "decimal",
    negative: sign === "-",
    milli: binary && milli > maxMilli ? maxMilli : milli,
    keptAsTyped: binary
      ? fraction === "" && whole.length + 3 * powerOf1024 <= 14 && BigInt(whole) % 8n !== 0n
      : digits.length <= 18 && scale >= -3 && scale % 3 === 0 && !/^0|000$/.test(digits),
  };
}

/** Divides by `base` for as long as that leaves a whole number. */
function factorOut(value: bigint, base: bigint): [rest: bigint, power: number] {
  let power = 0;
  let rest = value;
  for (; rest % base === 0n; power++) rest /= base;
  return [rest, power];
}

function format({ notation, milli }: Quantity): string {
  if (notation === "binary" && milli % 1_024_000n === 0n) {
    const [rest, power] = factorOut(milli / 1000n, 1024n);
    return `${rest}${binarySuffixes[power]}`;
  }
  const [rest, power] = factorOut(milli, 1000n);
  if (notation === "exponent") return power === 1 ? String(rest) : `${rest}e${(power - 1) * 3}`;
  return `${rest}${decimalSuffixes[power + 2] ?? ""}`;
}

/** A resource quantity as the API server returns it once stored. What is no quantity comes back unchanged. */
export function storedQuantity(value: string | number): string {
  const text = String(value);
  const quantity = parse(text);
  if (!quantity || quantity.keptAsTyped) return text;
  if (quantity.milli === 0n) return "0";
  return `${quantity.negative ? "-" : ""}${format(quantity)}`;
}

/** The size of a quantity in thousandths, for comparing two of them. */
export function milliValue(value: string | number): bigint | undefined {
  const quantity = parse(String(value));
  return quantity && (quantity.negative ? -quantity.milli : quantity.milli);
}
