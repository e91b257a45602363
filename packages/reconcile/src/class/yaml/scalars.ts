// kubectl reads YAML 1.1, and most editors and libraries YAML 1.2. They disagree about some unquoted words,
// so a word is taken for a type only where that is what kubectl would send and what its author must have meant.
import type { FieldSchema } from "../../crds/json-schema.ts";

const nullWord = /^(~|null|Null|NULL|)$/;
const trueWord = /^(true|True|TRUE|y|Y|yes|Yes|YES|on|On|ON)$/;
const falseWord = /^(false|False|FALSE|n|N|no|No|NO|off|Off|OFF)$/;
const wholeNumber = /^[-+]?(0|[1-9]\d*)$/;
const leadingZero = /^[-+]?0\d+$/;
const decimalNumber = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const otherNumber = /^[-+]?(0[xX][\da-fA-F]+|0[oO][0-7]+|0[bB][-+]?[01]+|\.(inf|Inf|INF|nan|NaN|NAN))$/;

/** What some YAML reader takes an unquoted word for, if not for text. */
function typeOfWord(word: string): "null" | "boolean" | "number" | undefined {
  if (nullWord.test(word)) return "null";
  if (trueWord.test(word) || falseWord.test(word)) return "boolean";
  const digits = word.startsWith("_") ? word : word.replaceAll("_", "");
  return decimalNumber.test(digits) || otherNumber.test(digits) ? "number" : undefined;
}

export function needsQuotes(text: string): boolean {
  return typeOfWord(text) !== undefined || text === "<<";
}

export interface Word {
  text: string;
  /** Whether it is in quotes, in a block or tagged `!!str`, so that every reader takes it for text. */
  quoted: boolean;
}

export type ScalarReading = { value: string | number | boolean } | { error: string };

export function isNull({ text, quoted }: Word): boolean {
  return !quoted && nullWord.test(text);
}

export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

export function readWord(word: Word, schema: FieldSchema): ScalarReading {
  if (schema["x-kubernetes-int-or-string"]) return readQuantity(word);
  if (schema.type === "boolean") return readBoolean(word);
  return schema.type === "integer" ? readInteger(word) : readString(word);
}

/** kubectl turns a key into text by way of its type, so `on` becomes "true" and `010` becomes "8". */
export function readKey(word: Word): ScalarReading {
  return /^(true|false|0|[1-9]\d{0,14})$/.test(word.text) ? { value: word.text } : readString(word);
}

function readString({ text, quoted }: Word): ScalarReading {
  const type = quoted ? undefined : typeOfWord(text);
  if (!type) return { value: text };
  return {
    error: `must be text, but kubectl reads it as ${type === "null" ? type : `a ${type}`}; write ${quote(text)}, with the quotes`,
  };
}

function readBoolean({ text, quoted }: Word): ScalarReading {
  const value = trueWord.test(text);
  if (!value && !falseWord.test(text)) return { error: `must be true or false, not ${quote(text)}` };
  return quoted ? { error: `must be true or false, not text; write ${value}, without quotes` } : { value };
}

function readInteger({ text, quoted }: Word): ScalarReading {
  if (leadingZero.test(text)) return leadingZeroError(text);
  if (!wholeNumber.test(text)) return { error: `must be a whole number in plain digits, not ${quote(text)}` };
  if (quoted) return { error: `must be a number, not text; write ${quote(text)} without the quotes` };
  return { value: Number(text) || 0 };
}

/** The CRD takes whole numbers and text, so `cpu: 0.5` becomes "0.5". */
function readQuantity({ text, quoted }: Word): ScalarReading {
  if (quoted || !decimalNumber.test(text)) return { value: text };
  if (leadingZero.test(text)) return leadingZeroError(text);
  const number = Number(text);
  if (Number.isSafeInteger(number)) return { value: number || 0 };
  return { value: Math.abs(number) < Number.MAX_SAFE_INTEGER ? String(number) : text };
}

function leadingZeroError(text: string): ScalarReading {
  return {
    error: `is ambiguous: with its leading zero, ${quote(text)} can be octal to kubectl and decimal to other tools; write it in decimal, without the zero`,
  };
}
