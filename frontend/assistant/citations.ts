/** The passages that a conversation has cited, and the buttons that open them. */

import { el, find } from "../shared/dom";
import type { Citation } from "./frames";
import { drawMarkdown } from "./markdown";

const MARKER = /(\[\d{1,6}(?:, ?\d{1,6})*\])/;

export class Citations {
  private readonly known = new Map<number, Citation>();

  add(citations: Citation[]): void {
    for (const citation of citations) this.known.set(citation.number, citation);
  }

  /** Turns each `[1]` into a button. One that stands in code, or that no passage has, stays text. */
  mark(prose: HTMLElement): void {
    const walker = document.createTreeWalker(prose, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      if (!MARKER.test(text.data) || text.parentElement?.closest("code, a, button")) continue;
      text.replaceWith(...text.data.split(MARKER).flatMap((part, at) => (at % 2 ? this.buttons(part) : [part])));
    }
  }

  private buttons(marker: string): (Node | string)[] {
    const cited = (JSON.parse(marker.replace(/\b0+(?=\d)/g, "")) as number[]).map((number) => this.known.get(number));
    if (!cited.every((citation) => citation !== undefined)) return [marker];
    return cited.map((citation) => {
      const label = `Source ${citation.number}: ${citation.title}`;
      return opener(citation, el("button", { class: "cite", "aria-label": label, title: label }, `${citation.number}`));
    });
  }
}

export function drawSources(citations: Citation[]): HTMLElement {
  const items = citations.map((citation) => {
    const { number, title, locator } = citation;
    const name = el("span", {}, title, locator && el("span", { class: "muted" }, ` · ${locator}`));
    const button = el("button", { class: "chip" }, el("span", { class: "cite" }, `${number}`), name);
    return el("li", {}, opener(citation, button));
  });
  return el("ul", { class: "cited row", "aria-label": "Sources" }, ...items);
}

function opener(citation: Citation, button: HTMLElement): HTMLElement {
  button.addEventListener("click", () => show(citation));
  return button;
}

function show({ source, title, locator, text, url }: Citation): void {
  const isMarkdown = source === "guides" || source === "commands" || /\.(md|markdown)$/i.test(title);
  find("#passage-title").textContent = title;
  find("#passage-locator").textContent = locator;
  find<HTMLAnchorElement>("#passage-link").href = url;
  if (isMarkdown) drawMarkdown(find("#passage-text"), text);
  else find("#passage-text").replaceChildren(el("p", { class: "verbatim" }, text));
  find<HTMLDialogElement>("#passage").showModal();
}
