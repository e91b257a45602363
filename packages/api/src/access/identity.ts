/** Who Kubernetes is asked about. */
export interface Identity {
  username: string;
  uid?: string;
  groups: string[];
  extra?: Record<string, string[]>;
}

export type SignInMethod = "token" | "oidc";

export interface Caller {
  identity: Identity;
  /** `bearer` sends its token with each request; the others hold a session. */
  method: SignInMethod | "bearer";
  expiresAt?: Date;
}
