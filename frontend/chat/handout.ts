/** A pasted handout's tables, drawn so that their columns line up. */

import { el } from "../shared/dom";

type Layout = "prose" | "tabs" | "aligned";

function layoutOf(line: string): Layout {
  // A tab after a bullet or a number only indents a sentence.
  const text = line.replace(/^\s*(\w{1,2}[.)]|[-*•])\t/, "");
  if (text.trim().includes("\t")) return "tabs";
  return /\S {3,}\S|[^\s.?!:] {2}\S.* {2}\S|\|.*\||^[-=+| ]{6,}$/.test(text) ? "aligned" : "prose";
}

export function drawUserMessage(content: string): HTMLElement {
  const blocks: { layout: Layout; lines: string[] }[] = [];
  for (const line of content.split(/\r?\n/)) {
    const last = blocks.at(-1);
    const layout = layoutOf(line);
    if (last?.layout === layout) last.lines.push(line);
    else blocks.push({ layout, lines: [line] });
  }
  const hasTable = blocks.some(({ layout, lines }) => layout !== "prose" && lines.length > 1);
  if (!hasTable && content.split("\n").length < 8) return el("p", { class: "message user" }, content);
  const drawn = blocks.map(({ layout, lines }) => {
    if (layout === "aligned") return el("pre", { tabindex: "0" }, lines.join("\n"));
    if (layout === "prose") return el("p", {}, lines.join("\n").replace(/^\n+|\n+$/g, ""));
    const rows = lines.map((line) => el("tr", {}, ...line.split("\t").map((cell) => el("td", {}, cell))));
    return el("div", { class: "columns", tabindex: "0" }, el("table", {}, el("tbody", {}, ...rows)));
  });
  return el("div", { class: "message user handout" }, ...drawn);
}
