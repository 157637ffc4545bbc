/** A question, and its answer as the frames build it. */

import { el, icon } from "../shared/dom";
import type { Host } from "../shared/widgets";
import { count } from "../shared/words";
import { Call } from "./call";
import { type Citations, drawSources } from "./citations";
import type { FinalAnswer, Frame, Reason, ToolFrame } from "./frames";
import { drawMarkdown } from "./markdown";

interface Surroundings {
  host: Host;
  citations: Citations;
  decide(call: string, approved: boolean): boolean;
  openCanvas(content: string): void;
}

interface Prose {
  element: HTMLElement;
  source: string;
}

const ENDINGS: Record<Reason, string> = {
  all_work_is_done: "Finished",
  answered: "Answered",
  no_model: "No language model",
  max_steps: "Out of steps",
  deadline: "Out of time",
  stopped: "Stopped",
  error: "Failed",
};
/** What these do is shown as the canvas and as the answer. */
const UNLISTED_TOOLS = ["canvas", "all_work_is_done"];

export class Exchange {
  readonly element: HTMLElement;
  isOver = false;
  private readonly parts = el("div", { class: "stack" });
  private readonly activity = el("span", {}, "Working…");
  private readonly working = el("p", { class: "working muted small" }, el("span", { class: "spinner" }), this.activity);
  private readonly calls = new Map<string, Call>();
  private latest: Prose | undefined;
  private streaming: Prose | undefined;
  private drawing = 0;

  constructor(
    question: string,
    files: string[],
    private readonly around: Surroundings,
  ) {
    const attached = files.map((name) => el("span", { class: "badge" }, icon("clip"), name));
    const asked = el("div", { class: "question" }, el("p", { class: "verbatim" }, question), ...attached);
    this.element = el("article", { class: "exchange" }, asked, this.parts, this.working);
  }

  /** Forgets the answer, which is about to be sent again from its start. */
  clear(): void {
    this.parts.replaceChildren();
    this.calls.clear();
    this.latest = this.streaming = undefined;
  }

  show(frame: Frame): void {
    if (frame.type !== "token_stream" && frame.type !== "error") this.flush();
    switch (frame.type) {
      case "token_stream":
        this.stream(frame.token);
        break;
      case "agent_step_update":
        this.activity.textContent = `Step ${frame.current_step} of at most ${frame.max_steps}`;
        break;
      case "canvas_content":
        this.offerCanvas(frame.content);
        break;
      case "error":
        this.parts.append(el("p", { class: "notice warn" }, frame.message));
        break;
      case "chat_response":
      case "agent_final_response":
        this.conclude(frame);
        break;
      case "response_complete":
        this.isOver = true;
        this.working.remove();
        for (const call of this.calls.values()) call.abandon();
        break;
      default:
        this.showCall(frame);
    }
  }

  private stream(token: string): void {
    if (!token) return;
    this.streaming ??= this.addProse();
    this.streaming.source += token;
    this.drawing ||= requestAnimationFrame(() => this.flush());
  }

  private flush(): void {
    cancelAnimationFrame(this.drawing);
    if (this.drawing && this.streaming) drawMarkdown(this.streaming.element, this.streaming.source);
    this.drawing = 0;
  }

  private addProse(): Prose {
    this.latest = { element: this.parts.appendChild(el("div", { class: "prose" })), source: "" };
    return this.latest;
  }

  private showCall(frame: ToolFrame): void {
    const { tool_call_id: id, tool_name: name } = frame;
    this.streaming = undefined;
    if (UNLISTED_TOOLS.includes(name) && frame.type !== "tool_error") return;
    let call = this.calls.get(id);
    if (!call) {
      call = new Call(name, this.around.host, (approved) => this.around.decide(id, approved));
      this.calls.set(id, call);
      this.parts.append(call.element);
    }
    call.show(frame);
  }

  private offerCanvas(content: string): void {
    const heading = content.match(/^#+ +(.+)/m)?.[1] ?? "Canvas";
    const button = el("button", { class: "made" }, icon("document"), heading, icon("arrow-right"));
    button.addEventListener("click", () => this.around.openCanvas(content));
    this.parts.append(button);
  }

  private conclude(answer: FinalAnswer): void {
    // An answer that was cut short repeats the last words, even those from before a tool call.
    const isRepeated = this.latest && answer.message.startsWith(this.latest.source.trim());
    if (this.streaming || isRepeated) this.latest?.element.remove();
    this.streaming = undefined;
    drawMarkdown(this.addProse().element, answer.message);
    this.around.citations.add(answer.citations);
    for (const prose of this.parts.querySelectorAll<HTMLElement>(":scope > .prose")) this.around.citations.mark(prose);
    if (answer.citations.length && answer.reason !== "no_model") this.parts.append(drawSources(answer.citations));
    this.parts.append(drawEnding(answer));
  }
}

function drawEnding({ reason, steps, incomplete, made_by }: FinalAnswer): HTMLElement {
  const after = steps ? ` after ${count(steps, "step")}` : "";
  const tone = reason === "error" ? "danger" : incomplete ? "warn" : "ok";
  return el(
    "p",
    { class: "ending row muted" },
    (incomplete || Boolean(steps)) && el("span", { class: `badge ${tone}` }, ENDINGS[reason] + after),
    made_by === "built-in" ? !incomplete && "Put together by code" : `Written by ${made_by}`,
  );
}
