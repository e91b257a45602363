import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@taildeck/sandbox";

/** The text under a heading, up to the next one. `place` is as in a link: `install.md#upgrade`. */
export function sectionOf(place: string): string {
  const [page = "", anchor] = place.split("#");
  const text = readFileSync(join(repositoryRoot, "docs", page), "utf8");
  if (!anchor) return text;
  const anchorOf = (section: string) =>
    section
      .slice(0, section.indexOf("\n"))
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const section = text.split(/^##+ /m).find((each) => anchorOf(each) === anchor);
  if (!section) throw new Error(`the manual has no ${place}`);
  return section;
}

/** The code blocks of one language under a heading. */
export function samplesIn(place: string, language: "sh" | "yaml"): string[] {
  const blocks = sectionOf(place).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"));
  const samples = [...blocks].map(([, code = ""]) => code);
  if (samples.length === 0) throw new Error(`${place} shows no ${language}`);
  return samples;
}

/** Returns the command, and throws unless it is a line of that page. */
export function shownIn(page: string, command: string): string {
  if (!sectionOf(page).split("\n").includes(command))
    throw new Error(`docs/${page} no longer shows: ${command}`);
  return command;
}
