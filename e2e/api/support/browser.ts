/** Follows redirects and keeps cookies, as a browser does. */
export class Browser {
  readonly #cookies = new Map<string, string>();

  get headers(): { cookie: string } {
    return { cookie: [...this.#cookies].map((pair) => pair.join("=")).join("; ") };
  }

  /** Returns the first address that `isEnd` accepts, without opening it. */
  async follow(start: string | URL, isEnd: (url: URL) => boolean): Promise<URL> {
    const response = await fetch(start, { redirect: "manual", headers: this.headers });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = cookie.match(/^([^=]+)=([^;]*)/) ?? [];
      this.#cookies.set(name, value);
    }
    const location = response.headers.get("location");
    if (!location) throw new Error(`${start} answered ${response.status}: ${await response.text()}`);
    const url = new URL(location, start);
    return isEnd(url) ? url : this.follow(url, isEnd);
  }
}
