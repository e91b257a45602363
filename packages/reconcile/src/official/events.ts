/**
 * Tailscale's operator names the other object in its Event about a duplicate hostname, and Taildeck keeps that
 * wording. This takes the name out, unless the object is in `namespace`.
 */
export const withoutOtherNamespaces = (message: string, namespace: string): string =>
  message.replaceAll(/(?<=duplicate \w+ )"([^"/]+)\/[^"]+"/g, (text, theirs) =>
    theirs === namespace ? text : "in another namespace",
  );
