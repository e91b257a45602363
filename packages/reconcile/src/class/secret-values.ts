import type { ProxyClass } from "../crds/proxy-class.ts";
import { type FreeText, freeTextIn } from "./free-text.ts";

/** Stands in a revision for a value that looked secret. */
export const hiddenValue = "<hidden by Taildeck>";

/** These count anywhere in a name, because many are written as one word: TS_AUTHKEY, PGPASSWORD. */
const secretWord = /KEY|SECRET|TOKEN|PASS|CREDENTIAL|AUTH/i;
const unrelatedWords =
  /BYPASS|COMPASS|PASSIVE|PASS_?THR(OUGH|U)|MONKEY|TURKEY|KEYBOARD|KEYCLOAK|KEYSPACE|KEYWORD|AUTHOR(?!I[SZ])/gi;
/** A name that says where a secret is kept or how it is used. */
const aboutSecret =
  /_(FILE|PATH|DIR|NAME|NAMESPACE|TYPE|MODE|METHOD|ALGORITHM|SIZE|LENGTH|TTL|TIMEOUT|EXPIRY|HOST|PORT|ISSUER|AUDIENCE|SCOPES?|CLIENT_ID|REGION|INTERVAL)$|^TS_KUBE_SECRET$/i;
/** A boolean, nothing, or a reference to another variable. */
const harmlessValue = /^(true|false|[01]|\$\(\w+\)|)$/i;
/** A provider's public endpoint, such as AUTH_URL. A URL with a query may carry a token, and so it stays hidden. */
const endpoint = /^\w{0,100}(AUTH|TOKEN)_(URL|URI|ENDPOINT)=https?:\/\/[^?#]+$/i;
/** Tailscale's keys, PEM keys, JWTs and URLs with a password. */
const secretValue =
  /tskey-|privkey:|PRIVATE KEY-----|\beyJ[\w-]{8,500}\.eyJ|(\/\/|^)[^\s/:@]{1,200}:[^\s/@]{1,500}@(?!sha\d)/;

export function namesCredential(envName: string): boolean {
  return secretWord.test(envName.replace(unrelatedWords, "_")) && !aboutSecret.test(envName);
}

/** Without `envName`, the value is an annotation's. */
export function looksSecret({ envName, value }: { envName?: string; value: string }): boolean {
  if (secretValue.test(value)) return true;
  // Tools such as kapp keep a copy of the whole object in an annotation.
  if (envName === undefined) return value.includes('"env":');
  return namesCredential(envName) && !harmlessValue.test(value) && !endpoint.test(`${envName}=${value}`);
}

export function secretsIn(proxyClass: ProxyClass): FreeText[] {
  return freeTextIn(proxyClass).filter(({ kind, name, value }) =>
    looksSecret({ envName: kind === "variable" ? name : undefined, value }),
  );
}

/** A class can set env only as plain text, so people put keys and passwords there. They stay out of the database. */
export function withSecretsHidden(proxyClass: ProxyClass): ProxyClass {
  const copy = structuredClone(proxyClass);
  for (const secret of secretsIn(copy)) secret.set(hiddenValue);
  return copy;
}

export function hiddenIn(proxyClass: ProxyClass): FreeText[] {
  return freeTextIn(proxyClass).filter(({ value }) => value === hiddenValue);
}
