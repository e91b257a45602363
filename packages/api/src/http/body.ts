import { badRequest, tooLarge, unsupportedType } from "../common/errors.ts";

/** This leaves room for 1 MiB of YAML, however much escaping it as JSON adds in practice. */
const maxBodyBytes = 4 * 2 ** 20;

/** A body up to this size is read before its sender is known. A sign-in and most classes fit in it. */
const smallBodyBytes = 64 * 2 ** 10;

/** No request has more than a few fields, and parsing a million of them would block all other requests. */
const maxJsonValues = 1_000;

interface BodyOptions {
  /** The JSON to use if the request has no body. */
  whenEmpty: string;
  /** Reserves memory before more than a small body is read. It throws if there is none to spare. */
  reserve(bytes: number): Promise<void>;
}

const yamlTypes = ["application/yaml", "application/x-yaml", "text/yaml"];

async function* chunksOf({ body }: Request): AsyncIterable<Uint8Array> {
  try {
    yield* body?.values({ preventCancel: true }) ?? [];
  } catch {
    // Left as a network error, this would be logged as an outage of Kubernetes.
    throw badRequest("The request broke off before its end. Send it again.");
  }
}

async function readText(request: Request, reserve: BodyOptions["reserve"]): Promise<string> {
  let reserved = smallBodyBytes;
  const makeRoomFor = async (size: number) => {
    if (size > maxBodyBytes)
      throw tooLarge(
        "The request is larger than 4 MiB. YAML may be up to 1 MiB; send fewer documents at once.",
      );
    if (size <= reserved) return;
    await reserve(size - reserved);
    reserved = size;
  };
  await makeRoomFor(Number(request.headers.get("content-length")));
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(request)) {
    size += chunk.length;
    await makeRoomFor(size);
    chunks.push(chunk);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw badRequest("The request is not UTF-8 text. Save the file as UTF-8.");
  }
}

/** Refuses JSON that is not an object or has too many values. It counts punctuation, and parses nothing. */
function requireSmallObject(json: string): void {
  if (!json.trimStart().startsWith("{")) {
    throw badRequest(
      "The body must be a JSON object. To send a ProxyClass file, set Content-Type to application/yaml.",
    );
  }
  let [values, isInString] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const character = json.charAt(at);
    if (character === "\\") at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && "{[,".includes(character) && ++values > maxJsonValues)
      throw badRequest(
        `The body has over ${maxJsonValues} values. Send a ProxyClass as text, in the field "yaml".`,
      );
  }
}

/** Returns the same request with a bounded JSON body. A YAML body becomes `{"yaml": <the body>}`. */
export async function withJsonBody(request: Request, { whenEmpty, reserve }: BodyOptions): Promise<Request> {
  const type = request.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase() ?? "";
  const text = await readText(request, reserve);
  const isYaml = yamlTypes.includes(type);
  // This is also a second guard against forged requests: a form on another site can send neither type.
  if ((text || type) && !isYaml && type !== "application/json") {
    throw unsupportedType(
      "Set Content-Type to application/json, or to application/yaml to send a ProxyClass file as it is.",
    );
  }
  if (text && !isYaml) requireSmallObject(text);
  const headers = new Headers(request.headers);
  headers.set("content-type", "application/json");
  const body = isYaml ? JSON.stringify({ yaml: text }) : text || whenEmpty;
  return new Request(request.url, { method: request.method, headers, body, signal: request.signal });
}

/** A refused request may have been read in part or not at all, and the rest would block its connection. */
export function discardUnreadBody({ body }: Request): void {
  if (body && !body.locked) body.pipeTo(new WritableStream()).catch(() => {});
}
