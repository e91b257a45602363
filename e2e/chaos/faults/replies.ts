import { STATUS_CODES } from "node:http";
import type { Call, Reply } from "../proxy/call.ts";

/** Both APIs read `message` from an error. */
export function refusal(status: number): Reply {
  const body = JSON.stringify({ kind: "Status", code: status, message: STATUS_CODES[status] });
  return { status, body, headers: status === 429 ? { "retry-after": "1" } : {} };
}

/** As from a load balancer, or from a sign-in page in the way. */
export function html(status: number): Reply {
  return {
    status,
    body: "<html><body><h1>Please wait</h1></body></html>",
    headers: { "content-type": "text/html" },
  };
}

/** The true reply to a list without its items, or undefined if it has none. */
export async function emptied(call: Call): Promise<Reply | undefined> {
  const reply = await call.carryOut();
  const list: object = JSON.parse(reply.body);
  const field = Object.entries(list).find(([, value]) => Array.isArray(value) && value.length > 0)?.[0];
  return field ? { ...reply, body: JSON.stringify({ ...list, [field]: [] }) } : undefined;
}
