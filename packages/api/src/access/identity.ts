/** Who Kubernetes is asked about. */
export interface Identity {
  username: string;
  uid?: string;
  groups: string[];
  extra?: Record<string, string[]>;
}

/** What a token shows, and until when. */
export interface Proof {
  identity: Identity;
  expiresAt?: Date;
}

export type SignInMethod = "token" | "oidc";

export interface Caller extends Proof {
  /** `bearer` sends its token with each request; the others hold a session. `link` is the trial's. */
  method: SignInMethod | "link" | "bearer";
}

/** What an OIDC provider issued at sign-in, or at the latest refresh. */
export interface OidcGrant {
  subject: string;
  accessToken: string;
  /** In milliseconds since the epoch, as is `checkedAt`. */
  accessTokenExpiresAt?: number;
  refreshToken?: string;
  /** When the provider was last asked whether the grant still stands. */
  checkedAt: number;
}

/** What a session was started with, and is checked with for as long as it lasts. */
export type Credential = { token: string } | { grant: OidcGrant };
