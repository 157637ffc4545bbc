/** One tool call: its approval, its state and its result. */

import { el, icon } from "../shared/dom";
import { drawFormation, type Host } from "../shared/widgets";
import type { Arguments, ToolData, ToolFrame } from "./frames";

/** It gives false if the decision could not be sent. */
type Decide = (approved: boolean) => boolean;

export class Call {
  readonly element = el("div", { class: "call" });
  private arguments: Arguments = {};

  constructor(
    private readonly name: string,
    private readonly host: Host,
    private readonly decide: Decide,
  ) {}

  show(frame: ToolFrame): void {
    if ("arguments" in frame) this.arguments = frame.arguments;
    if (frame.type === "tool_approval_request") this.askApproval(frame.description);
    if (frame.type === "tool_start") this.report("Running", "info");
    if (frame.type === "tool_complete") this.report("Done", "ok", frame.result, frame.data ?? {});
    if (frame.type === "tool_error") {
      const hadStarted = this.element.dataset.state === "Running";
      this.report(hadStarted ? "Failed" : "Not run", hadStarted ? "danger" : "warn", frame.error);
    }
  }

  /** For a call that its answer ended without. */
  abandon(): void {
    if (["Running", "Waiting"].includes(this.element.dataset.state ?? "")) this.report("Interrupted", "warn");
  }

  private askApproval(description: string): void {
    const approve = el("button", { class: "button primary small" }, icon("check"), "Approve");
    const deny = el("button", { class: "button small" }, "Deny");
    for (const button of [approve, deny]) {
      button.addEventListener("click", () => {
        if (!this.decide(button === approve)) return;
        approve.disabled = deny.disabled = true;
      });
    }
    const card = el(
      "section",
      { class: "approval stack tight", "aria-label": `Approve ${this.name}`, tabindex: "-1" },
      el("h3", {}, icon("shield"), " Run ", el("code", {}, this.name), "?"),
      el("p", { class: "muted small" }, description),
      drawArguments(this.arguments),
      el("div", { class: "row" }, approve, deny),
    );
    this.element.dataset.state = "Waiting";
    this.element.replaceChildren(card);
  }

  private report(state: string, tone: string, output = "", { formation, link }: ToolData = {}): void {
    const gist = tone === "ok" || !output ? Object.values(this.arguments).map(inWords).join(" · ") : output;
    const summary = el(
      "summary",
      {},
      icon("chevron-down"),
      el("span", { class: "mono" }, this.name),
      el("span", { class: "gist muted" }, gist),
      el("span", { class: `badge ${tone}` }, state === "Running" && el("span", { class: "spinner" }), state),
    );
    const body = el("div", { class: "stack tight" }, drawArguments(this.arguments), output && el("pre", {}, output));
    const open = this.element.querySelector("details")?.open;
    this.element.dataset.state = state;
    this.element.replaceChildren(el("details", { open }, summary, body));
    if (formation) this.element.append(drawFormation(formation, this.host));
    if (link && new URL(link.url, location.href).origin === location.origin) {
      this.element.append(el("a", { class: "made", href: link.url }, icon("beaker"), link.title, icon("arrow-right")));
    }
  }
}

function drawArguments(given: Arguments): HTMLElement {
  const rows = Object.entries(given).flatMap(([name, value]) => [
    el("dt", {}, name),
    el("dd", { class: "mono verbatim" }, inWords(value)),
  ]);
  return rows.length ? el("dl", { class: "facts" }, ...rows) : el("p", { class: "muted small" }, "No arguments.");
}

function inWords(value: unknown): string {
  if (typeof value === "string") return value;
  const isLines = Array.isArray(value) && value.length && value.every((line) => typeof line === "string");
  return isLines ? value.join("\n") : JSON.stringify(value, null, 2);
}
