/** A model's Markdown. Raw HTML stays text, and there are no images, which would fetch an address that it chose. */

import markdownIt from "markdown-it";
import { el, findAll, icon } from "../shared/dom";

// With references on, a line such as `[1]: https://…` would turn a citation into a link to anywhere.
const parser = markdownIt({ html: false }).disable(["image", "reference"]);
parser.core.ruler.push("align_without_style", ({ tokens }) => {
  for (const cell of tokens.filter((token) => token.attrGet("style"))) {
    cell.attrs = [["data-align", String(cell.attrGet("style")).replace("text-align:", "")]];
  }
});

export function drawMarkdown(into: HTMLElement, source: string): void {
  into.innerHTML = parser.render(source);
  for (const link of findAll<HTMLAnchorElement>("a", into)) {
    Object.assign(link, { target: "_blank", rel: "noreferrer", title: link.href });
  }
  for (const code of findAll("pre", into)) {
    const block = el("div", { class: "code" });
    const copy = { class: "button quiet small square", "data-copy": true, "aria-label": "Copy this code" };
    code.replaceWith(block);
    block.append(code, el("button", copy, icon("copy")));
  }
}
