import { escape as escapeHtml } from "es-toolkit";
import { amountOf } from "./report.ts";
import { type Panel, typical } from "./work.ts";

const [width, barsLeft, barsWidth, line] = [720, 100, 430, 24];

const style = `
  text { font: 14px system-ui, sans-serif; fill: #1f2328 }
  .title { font-weight: 600 }
  rect { fill: #8c959f }
  .Taildeck { fill: #2f6fed }
  .paper { fill: #fff }
  @media (prefers-color-scheme: dark) { text { fill: #e6edf3 } .paper { fill: #0d1117 } }`;

/** Horizontal bars from zero, each panel on a scale of its own. */
export function chartOf(panels: Panel[]): string {
  const shapes: string[] = [];
  let y = 0;
  for (const { title, bars } of panels) {
    y += 1.25 * line;
    shapes.push(`<text class="title" x="12" y="${y}">${escapeHtml(title)}</text>`);
    const longest = Math.max(...bars.map(typical));
    for (const bar of bars) {
      y += line;
      const [label, length] = [escapeHtml(bar.label), Math.ceil((typical(bar) / longest) * barsWidth)];
      shapes.push(
        `<text x="12" y="${y}">${label}</text>`,
        `<rect class="${label}" x="${barsLeft}" y="${y - 13}" width="${length}" height="16"/>`,
        `<text x="${barsLeft + length + 8}" y="${y}">${amountOf(bar)}</text>`,
      );
    }
    y += line / 2;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${y + 6}" width="${width}" role="img">
<title>Taildeck beside the official operator and the floor</title>
<style>${style}
</style>
<rect class="paper" width="100%" height="100%"/>
${shapes.join("\n")}
</svg>
`;
}
