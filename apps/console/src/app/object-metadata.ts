import type { Metadata } from "next";

/** An object's page takes its title from the name in its path. */
export async function generateMetadata({ params }: { params: Promise<{ name: string }> }): Promise<Metadata> {
  return { title: decodeURIComponent((await params).name) };
}
