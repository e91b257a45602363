import { parseCookie, stringifySetCookie } from "cookie";

type CookieName = "session" | "oidc";

/** One request's cookies, and those that its response will set. */
export class Cookies {
  readonly outgoing: string[] = [];
  readonly #incoming: Record<string, string | undefined>;
  readonly #origin: URL;

  constructor(headers: Headers, origin: URL) {
    this.#incoming = parseCookie(headers.get("cookie") ?? "");
    this.#origin = origin;
  }

  get(name: CookieName): string | undefined {
    return this.#incoming[this.#fullName(name)];
  }

  set(name: CookieName, value: string, expires: Date): void {
    this.outgoing.push(
      stringifySetCookie({
        name: this.#fullName(name),
        value,
        maxAge: Math.max(0, Math.ceil((expires.getTime() - Date.now()) / 1000)),
        path: "/",
        httpOnly: true,
        // With "strict", the browser would drop the cookie on the way back from the identity provider, and on links from an alert.
        sameSite: "lax",
        secure: this.#origin.protocol === "https:",
      }),
    );
  }

  clear(name: CookieName): void {
    this.set(name, "", new Date(0));
  }

  /** Browsers share cookies between ports, so two port-forwarded consoles would sign each other out. */
  #fullName(name: CookieName): string {
    const { protocol, port } = this.#origin;
    return `${protocol === "https:" ? "__Host-" : ""}taildeck-${name}${port && `-${port}`}`;
  }
}
