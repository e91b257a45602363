import type { Metadata } from "next";

/** The props of a page whose path ends in an object's name. */
export interface NamedRoute {
  params: Promise<{ name: string }>;
}

export async function nameOf({ params }: NamedRoute): Promise<string> {
  return decodeURIComponent((await params).name);
}

export async function generateMetadata(route: NamedRoute): Promise<Metadata> {
  return { title: await nameOf(route) };
}
