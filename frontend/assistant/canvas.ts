/** The side panel that the model writes longer pieces in. */

import { find } from "../shared/dom";
import type { Citations } from "./citations";
import { drawMarkdown } from "./markdown";

export class Canvas {
  private readonly panel = find("#canvas");
  private readonly content = find("#canvas-content");
  private readonly toggle = find("#canvas-toggle");
  private readonly download = find<HTMLAnchorElement>("#canvas-download");
  private citations: Citations | undefined;

  constructor() {
    this.toggle.addEventListener("click", () => (this.panel.hidden ? this.visit() : this.show(false)));
    find("#canvas-close").addEventListener("click", () => this.leave());
    this.panel.addEventListener("keydown", (event) => event.key === "Escape" && this.leave());
  }

  reset(citations: Citations): void {
    this.citations = citations;
    this.toggle.hidden = true;
    this.show(false);
  }

  fill(source: string): void {
    drawMarkdown(this.content, source);
    this.markCitations();
    find("#canvas-source").textContent = source;
    URL.revokeObjectURL(this.download.href);
    this.download.href = URL.createObjectURL(new Blob([source], { type: "text/markdown" }));
    this.toggle.hidden = false;
  }

  markCitations(): void {
    this.citations?.mark(this.content);
  }

  /** Opens it only where it fits beside the chat, since over the chat it could hide an approval. */
  offer(): void {
    if (getComputedStyle(this.panel).position !== "absolute") this.show(true);
  }

  visit(source?: string): void {
    if (source) this.fill(source);
    this.show(true);
    this.content.focus();
  }

  private leave(): void {
    this.show(false);
    this.toggle.focus();
  }

  private show(isShown: boolean): void {
    this.panel.hidden = !isShown;
    this.toggle.ariaExpanded = String(isShown);
  }
}
