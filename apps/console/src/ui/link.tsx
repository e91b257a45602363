import NextLink from "next/link";
import type { ComponentProps } from "react";

/** Next would otherwise ask the server for the page behind every link on screen, and a table has dozens. */
export function Link(props: ComponentProps<typeof NextLink>) {
  return <NextLink prefetch={false} {...props} />;
}
