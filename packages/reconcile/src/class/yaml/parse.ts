import { Composer, CST, type Document, type ErrorCode, Lexer, type LineCounter, Parser } from "yaml";
import { byteLength } from "../metadata-rules.ts";

export const yamlLimits = {
  bytes: 1024 * 1024,
  /** The deepest field of a ProxyClass in a List is at 15. */
  depth: 32,
  aliases: 100,
  documents: 200,
  /** This counts keys, values, punctuation and line ends. Memory grows with these rather than with bytes. */
  tokens: 250_000,
} as const;

/** An error that stops the reading of a whole file. */
export class UnreadableYamlError extends Error {
  readonly reason: string;
  readonly offset: number | undefined;

  constructor(reason: string, message: string, offset?: number) {
    super(message);
    this.reason = reason;
    this.offset = offset;
  }
}

export function tooLarge(what: string, offset?: number): UnreadableYamlError {
  return new UnreadableYamlError(
    "TooLarge",
    `The YAML ${what}, which is the limit. Split it or simplify it.`,
    offset,
  );
}

/** These characters show that a file was saved in another encoding, or is not text. */
const notText = /(?![\t\n\x80-\x9f])[\p{Cc}\p{Cs}\ufffd]/u;
const uncounted = new Set(["space", "comment"]);
const collections = new Set(["block-map", "block-seq", "flow-collection"]);

/** Every scalar in the result is a string: only the schema can say what a word should mean. */
export function parseDocuments(source: string, lines: LineCounter): Document.Parsed[] {
  if (source.length > yamlLimits.bytes || byteLength(source) > yamlLimits.bytes) {
    throw tooLarge("is larger than 1 MiB");
  }
  const text = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  // The library's own search for duplicate keys takes quadratic time.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, merge: false });
  stopAtFirstError(composer);
  const documents: Document.Parsed[] = [];
  for (const document of composer.compose(tokensWithinLimits(text, lines), true, text.length)) {
    const [error] = document.errors;
    if (error) throw syntaxError(error.code, error.message, error.pos[0]);
    if (documents.push(document) > yamlLimits.documents) {
      throw tooLarge(`has more than ${yamlLimits.documents} documents`, document.range[0]);
    }
  }
  return documents;
}

/** Checks the limits token by token, so that nothing past them is ever built. */
function* tokensWithinLimits(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let tokens = 0;
  let aliases = 0;
  let scalarFollows = false;
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    const type: string | null = scalarFollows ? "text" : CST.tokenType(lexeme);
    scalarFollows = type === "scalar";
    const isMarker = scalarFollows || type === "doc-mode" || type === "flow-error-end";
    if (!isMarker && notText.test(lexeme)) {
      const message = "The YAML has a control character or an undecodable one here. Save the file as UTF-8.";
      throw new UnreadableYamlError("InvalidEncoding", message, offset);
    }
    if (!isMarker && !uncounted.has(type ?? "") && ++tokens > yamlLimits.tokens) {
      throw tooLarge(`has more than ${yamlLimits.tokens} keys, values, punctuation marks and lines`, offset);
    }
    if (type === "alias" && ++aliases > yamlLimits.aliases) {
      throw tooLarge(`has more than ${yamlLimits.aliases} aliases`, offset);
    }
    for (const token of parser.next(lexeme)) {
      if (token.type === "error") throw syntaxError("UNEXPECTED_TOKEN", token.message, token.offset);
      yield token;
    }
    if (parser.stack.length > yamlLimits.depth && depthOf(parser) > yamlLimits.depth) {
      throw tooLarge(`is nested more than ${yamlLimits.depth} levels deep`, offset);
    }
  }
  yield* parser.end();
}

function depthOf({ stack }: Parser): number {
  return stack.filter(({ type }) => collections.has(type)).length;
}

type ErrorSource = number | [start: number, ...rest: number[]] | { offset: number };

/** Left alone, the composer collects every error with a stack trace, which takes seconds for a file of nothing else. */
function stopAtFirstError(composer: Composer): void {
  let first: UnreadableYamlError | undefined;
  Object.assign(composer, {
    onError(source: ErrorSource, code: ErrorCode, message: string, isWarning?: boolean) {
      if (isWarning) return;
      const offset = typeof source === "number" ? source : "offset" in source ? source.offset : source[0];
      // The composer catches this, and reports it again from each collection on the way out.
      first ??= syntaxError(code, message, offset);
      throw first;
    },
  });
}

const syntaxAdvice: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_INDENT: "Check the indentation.",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put a value that contains ": " in quotes.',
  MULTILINE_IMPLICIT_KEY: "Check the indentation, and that each key ends in a colon and a space.",
};

function syntaxError(code: ErrorCode, message: string, offset: number): UnreadableYamlError {
  const text = `This is not valid YAML: ${message.slice(0, 200)}. ${syntaxAdvice[code] ?? ""}`;
  return new UnreadableYamlError("InvalidYaml", text.trim(), offset);
}
