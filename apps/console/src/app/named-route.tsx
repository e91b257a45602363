import type { Metadata } from "next";
import type { ComponentType } from "react";

/** The props of a page whose path ends in an object's name. */
interface NamedRoute {
  params: Promise<{ name: string }>;
}

async function nameOf({ params }: NamedRoute): Promise<string> {
  return decodeURIComponent((await params).name);
}

export async function generateMetadata(route: NamedRoute): Promise<Metadata> {
  return { title: await nameOf(route) };
}

/** Makes the route of a page that takes an object's name. */
export function namedRoute(Page: ComponentType<{ name: string }>) {
  return async (route: NamedRoute) => <Page name={await nameOf(route)} />;
}
