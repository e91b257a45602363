/** A user, as an access review names them. */
export interface Identity {
  username: string;
  uid?: string;
  groups: string[];
  extra?: Record<string, string[]>;
}

/** The identity that a token proves, and when the token expires. */
export interface Proof {
  identity: Identity;
  expiresAt?: Date;
}

export type SignInMethod = "token" | "oidc";

export interface Caller extends Proof {
  /** A `bearer` sends its token with each request, and the others have a session. Only the trial console uses `link`. */
  method: SignInMethod | "link" | "bearer";
}

export type Claims = Record<string, unknown>;

/** What an OIDC provider issued at sign-in, or at the latest refresh. */
export interface OidcGrant {
  issuer: string;
  subject: string;
  /** The claims that make up the identity. */
  claims: Claims;
  /** The names of the claims that the userinfo endpoint gives. Absent if it does not take the access token. */
  userinfoClaims?: string[];
  accessToken: string;
  /** This and `checkedAt` are in milliseconds since the epoch. */
  accessTokenExpiresAt?: number;
  refreshToken?: string;
  /** When the provider was last asked whether the grant still stands. */
  checkedAt: number;
}

/** What a session was started with, and is checked with for as long as it lasts. */
export type Credential = { token: string } | { grant: OidcGrant };
