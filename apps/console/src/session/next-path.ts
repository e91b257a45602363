/** Returns the page to open after signing in: the one asked for, provided that it is on this console. */
export function nextPath(next: string | null, origin: string): string {
  const url = URL.parse(next ?? "/", origin);
  if (url?.origin !== origin || url.pathname.startsWith("//") || url.pathname === "/sign-in") return "/";
  return url.pathname + url.search;
}
