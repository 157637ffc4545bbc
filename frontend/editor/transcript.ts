/** The agent's runs, drawn from their events. A reload draws the same from the same events. */

import { el, find, findAll, icon } from "../shared/dom";
import { count } from "../shared/words";
import { questionForm } from "./questions";
import type { AgentEvent, Answer } from "./stream";

interface Replies {
  answer(answers: Answer[], button: Element): void;
  undo(run: string, button: Element): void;
}

/** What the events do not say: who asked for each run, and what can still be answered or undone. */
export interface Conversation {
  messages: { role: string; runId: string; content: string; author?: string }[];
  question: AgentEvent | null;
  undoable: string[];
}

interface Run {
  element: HTMLElement;
  actions: number;
}

const ENDINGS = ["complete", "question", "error"];

export class Transcript {
  private readonly log = find("#transcript");
  private readonly runs = new Map<string, Run>();
  /** Whether the last event left its run unfinished. */
  isMidRun = false;

  constructor(private readonly replies: Replies) {}

  add(event: AgentEvent): void {
    const run = this.runs.get(event.runId) ?? this.begin(event);
    this.isMidRun = !ENDINGS.includes(event.type);
    const { content = "" } = event;
    switch (event.type) {
      case "status":
        this.showStatus(content);
        break;
      case "message":
        run.element.append(el("p", { class: "told" }, content));
        break;
      case "action":
        run.actions++;
        break;
      case "question":
        run.element.append(questionForm(content, event.questions ?? [], this.replies.answer));
        break;
      case "error":
        run.element.append(el("p", { class: "notice danger" }, content));
        break;
      case "workflow_ready":
        run.element.append(el("p", { class: "notice ok" }, el("strong", {}, content), " ", this.log.dataset.unproven));
        this.log.dataset.workflowReady = "true";
        break;
    }
    if (!this.isMidRun) this.end(event, run);
  }

  annotate({ messages, question, undoable }: Conversation): void {
    for (const { role, runId, content, author } of messages) {
      const run = role === "user" && this.runs.get(runId);
      if (!run) continue;
      const asked = find(".asked", run.element);
      if (asked.hidden) Object.assign(asked, { textContent: content, title: author ?? "", hidden: false });
      for (const form of findAll<HTMLFieldSetElement>("fieldset", run.element))
        form.disabled = runId !== question?.runId;
      for (const undo of findAll("footer button", run.element)) undo.hidden = !undoable.includes(runId);
    }
  }

  /** The one transient line. */
  showStatus(content = ""): void {
    find("#status").hidden = !content;
    find("#status :last-child").textContent = content;
  }

  private begin(event: AgentEvent): Run {
    const run = { element: el("div", { class: "run" }, el("p", { class: "asked", hidden: true })), actions: 0 };
    find("#introduction").hidden = true;
    delete this.log.dataset.workflowReady;
    this.log.append(run.element);
    this.runs.set(event.runId, run);
    return run;
  }

  private end({ runId, metadata }: AgentEvent, run: Run): void {
    this.showStatus();
    if (!run.actions) return;
    const undo = el(
      "button",
      { type: "button", class: "button quiet small", hidden: true },
      icon("undo"),
      "Undo this change",
    );
    undo.addEventListener("click", () => this.replies.undo(runId, undo));
    const summary = el("span", { title: metadata?.madeBy }, count(run.actions, "edit"));
    run.element.append(el("footer", { class: "row spread" }, summary, undo));
  }
}
