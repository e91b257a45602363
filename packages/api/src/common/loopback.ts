/** Takes a URL's host name or an address to listen on. */
export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(host);
}

/** A trial console gives the kubeconfig's rights to whoever signs in, over plain HTTP, so it must stay on loopback. */
export function requireLoopback(host: string): void {
  if (isLoopback(host)) return;
  throw new Error(
    `The trial console acts with your kubeconfig's rights, so it listens only on loopback, not on ${host}. Forward its port with ssh, or pass --shared to have each person sign in.`,
  );
}
