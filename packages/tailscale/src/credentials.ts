import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";

type Grant = { clientId: string; clientSecret: string } | { clientId: string; jwt: string };

/** This is called at every sign-in, so rotated files and tokens take effect without a restart. */
export type Credentials = (signal: AbortSignal) => Promise<Grant>;

/** The credentials of an OAuth client, or of a federated identity whose JWTs `requestJwt` gets. */
export function credentialsOf(
  access: { clientId: string } & ({ clientSecret: string } | { audience: string }),
  requestJwt: (audience: string, signal: AbortSignal) => Promise<string>,
): Credentials {
  return async (signal) =>
    "audience" in access
      ? { clientId: access.clientId, jwt: await requestJwt(access.audience, signal) }
      : access;
}

const defaultJwtFile = "/var/run/secrets/tailscale/serviceaccount/token";

/** Returns a function that reads the file which `variable` names. Throws at once if the file is unusable now. */
function fileSetting(variable: string, path: string): () => Promise<string> {
  let content: string;
  try {
    content = readFileSync(path, "utf8");
  } catch (error) {
    // The message would quote the value, which may be a secret put there by mistake.
    throw new Error(`${variable}: must name a readable file (${(error as NodeJS.ErrnoException).code})`);
  }
  if (!content.trim()) throw new Error(`${variable}: the file ${path} is empty`);
  return async () => (await readFile(path, "utf8")).trim();
}

/** Returns the default tailnet's credentials, or undefined if none of the variables is set. */
export function credentialsFromEnv(env: Record<string, string | undefined>): Credentials | undefined {
  const { CLIENT_ID: clientId, CLIENT_ID_FILE: idFile, CLIENT_SECRET_FILE: secretFile } = env;
  if (clientId) {
    const readJwt = fileSetting(
      `CLIENT_JWT_FILE (default ${defaultJwtFile}, used because CLIENT_ID is set)`,
      env.CLIENT_JWT_FILE || defaultJwtFile,
    );
    return async () => ({ clientId, jwt: await readJwt() });
  }
  if (!idFile && !secretFile) return undefined;
  if (!idFile || !secretFile) throw new Error("CLIENT_ID_FILE and CLIENT_SECRET_FILE must be set");
  const readId = fileSetting("CLIENT_ID_FILE", idFile);
  const readSecret = fileSetting("CLIENT_SECRET_FILE", secretFile);
  return async () => ({ clientId: await readId(), clientSecret: await readSecret() });
}
