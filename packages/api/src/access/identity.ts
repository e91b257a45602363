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
