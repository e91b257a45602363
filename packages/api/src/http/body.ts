import { TRPCError } from "@trpc/server";

/** Room for 1 MiB of YAML, however much escaping it as JSON adds in practice. */
const maxBodyBytes = 4 * 2 ** 20;

const yamlTypes = ["application/yaml", "application/x-yaml", "text/yaml"];

function tooLarge(): TRPCError {
  return new TRPCError({
    code: "PAYLOAD_TOO_LARGE",
    message: "The request is larger than 4 MiB. YAML may be up to 1 MiB; send fewer documents at once.",
  });
}

async function readText({ headers, body }: Request): Promise<string> {
  if (Number(headers.get("content-length")) > maxBodyBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > maxBodyBytes) break;
      chunks.push(chunk);
    }
  } catch {
    // Left as a network error, this would be logged as an outage of Kubernetes.
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: "The request broke off before its end. Send it again.",
    });
  }
  if (size > maxBodyBytes) throw tooLarge();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: "The request is not UTF-8 text. Save the file as UTF-8.",
    });
  }
}

/** The same request with a bounded JSON body. A YAML body stands for `{"yaml": <the body>}`. */
export async function withJsonBody(request: Request, whenEmpty: string): Promise<Request> {
  const type = request.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase() ?? "";
  const text = await readText(request);
  const isYaml = yamlTypes.includes(type);
  // Also a second guard against forged requests: a form on another site can send neither type.
  if ((text || type) && !isYaml && type !== "application/json") {
    throw new TRPCError({
      code: "UNSUPPORTED_MEDIA_TYPE",
      message:
        "Set Content-Type to application/json, or to application/yaml to send a ProxyClass file as it is.",
    });
  }
  const headers = new Headers(request.headers);
  headers.set("content-type", "application/json");
  const body = isYaml ? JSON.stringify({ yaml: text }) : text || whenEmpty;
  return new Request(request.url, { method: request.method, headers, body, signal: request.signal });
}
