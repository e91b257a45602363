import { hash, hkdfSync, randomBytes } from "node:crypto";
import { CompactEncrypt, compactDecrypt } from "jose";

/** The value of a session's cookie. Only the browser keeps it. */
export const newSecret = (): string => randomBytes(32).toString("base64url");

/** Returns the ID of a session in the database and the API. The secret cannot be worked out from it. */
export const sessionIdOf = (secret: string): string => hash("sha256", secret);

const keyOf = (secret: string): Uint8Array =>
  new Uint8Array(hkdfSync("sha256", secret, "", "taildeck session credential", 32));

/** Encrypts a value so that it can be read only while a request brings the session's cookie. */
export function seal(value: object, secret: string): Promise<string> {
  return new CompactEncrypt(Buffer.from(JSON.stringify(value)))
    .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
    .encrypt(keyOf(secret));
}

export async function unseal<Value>(sealed: string, secret: string): Promise<Value> {
  const { plaintext } = await compactDecrypt(sealed, keyOf(secret));
  return JSON.parse(Buffer.from(plaintext).toString());
}
