/** A user, as an access review names them. */
export interface Identity {
  username: string;
  uid?: string;
  groups: string[];
  extra?: Record<string, string[]>;
}

/** The user whom a token stands for, and when that token expires. */
export interface VerifiedIdentity {
  identity: Identity;
  expiresAt?: Date;
}

export type SignInMethod = "token" | "oidc";

export interface Caller extends VerifiedIdentity {
  /** With `bearer`, each request carries a token. The other methods use a session. Only the trial console uses `link`. */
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
  /** When the provider was last asked whether the grant is still valid. */
  checkedAt: number;
}

/** The token or grant that started a session. It is checked again for as long as the session lasts. */
export type Credential = { token: string } | { grant: OidcGrant };
