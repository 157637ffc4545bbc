/** Joins the parts. With an attempt it is the workbench's panel, and without one the assistant's own page. */

import { ApiError, reasonOf } from "../shared/api";
import { find, findAll } from "../shared/dom";
import { Canvas } from "./canvas";
import { Choices } from "./choices";
import { Composer } from "./composer";
import { Conversation } from "./conversation";
import { Documents } from "./documents";
import type { Frame, Question } from "./frames";
import { History } from "./history";
import { Scrolling } from "./scrolling";

const RETRY_MS = 3000;

export class Chat {
  private readonly notice = find("#assistant-problem");
  private readonly thread = find("#thread");
  private readonly scrolling = new Scrolling(find("#thread-scroll"), this.thread);
  private readonly canvas = new Canvas();
  private readonly attempt: string | null;
  private readonly choices: Choices;
  private readonly history: History;
  private readonly composer: Composer;
  private conversation: Conversation | undefined;
  private shownId: string | null = null;
  /** Enter was pressed before the socket had opened. */
  private askedEarly = false;

  constructor(root: HTMLElement) {
    this.attempt = root.dataset.attempt || null;
    this.choices = new Choices(root);
    this.history = new History(this.attempt, this.notice, (id) => this.visit(id));
    this.composer = new Composer(this.notice, {
      ask: (content) => this.ask(content),
      stop: () => this.conversation?.stop(),
      upload: (files) => documents.upload(files, (upload) => this.composer.attach(upload.document_id, upload.name)),
    });
    const documents = new Documents({
      attach: (id, name) => this.composer.attach(id, name),
      detach: (id) => this.composer.detach(id),
      changed: () => this.choices.load(),
    });
    find("#new-conversation").addEventListener("click", () => this.visit(null));
    for (const chip of findAll("[data-ask]")) {
      chip.addEventListener("click", () => this.ask(chip.textContent ?? "") && this.composer.focus());
    }
    if (!this.attempt) addEventListener("popstate", () => this.open(addressed()));
    this.composer.allow(false, false);
  }

  /** It may be called again, to learn whether the assistant has been switched on or off since. */
  async load(): Promise<void> {
    try {
      await Promise.all([this.choices.load(), this.history.load()]);
    } catch (error) {
      this.complain(reasonOf(error));
      if (!this.conversation && error instanceof ApiError && error.mayPass) setTimeout(() => this.load(), RETRY_MS);
      return;
    }
    if (!this.conversation) this.open(this.attempt ? this.history.latest : addressed());
  }

  private visit(id: string | null): void {
    if (!this.attempt && id !== addressed()) history.pushState(null, "", addressOf(id));
    this.open(id);
    this.composer.focus();
  }

  private open(id: string | null): void {
    const host = { notice: this.notice, ask: (query: string) => this.ask(query) };
    this.conversation?.close();
    this.conversation = new Conversation(id, this.attempt, host, this.canvas, {
      changed: (frame) => this.changed(frame),
      refused: (reason, question) => this.refused(reason, question),
      nameOfFile: (file) => this.choices.nameOfFile(file),
    });
    this.shownId = id;
    this.notice.hidden = true;
    this.history.select(id);
    this.changed();
    this.conversation.connect();
    this.scrolling.toEnd();
  }

  private ask(content: string): boolean {
    const files = this.composer.files;
    this.askedEarly = !this.conversation || this.conversation.link === "opening";
    if (this.askedEarly || !this.conversation?.ask({ content, files, ...this.choices.selection })) return false;
    for (const id of files) this.composer.detach(id);
    this.notice.hidden = true;
    this.scrolling.toEnd();
    return true;
  }

  private changed(frame?: Frame): void {
    if (!this.conversation) return;
    const { id, link, isBusy } = this.conversation;
    const isEmpty = !this.thread.childElementCount;
    find("#welcome").hidden = !isEmpty || id !== null;
    find("#opening").hidden = !isEmpty || id === null || link === "gone";
    find("#reconnecting").hidden = link !== "lost";
    this.composer.allow(link === "open" && !isBusy, link === "open" && isBusy);
    if (id !== this.shownId) this.adopt(id);
    if (frame) this.react(frame);
    if (this.askedEarly && link === "open") {
      this.askedEarly = false;
      find<HTMLFormElement>("#ask").requestSubmit();
    }
  }

  /** The server has just stored a new conversation. */
  private adopt(id: string | null): void {
    this.shownId = id;
    if (!this.attempt) history.replaceState(null, "", addressOf(id));
    this.history.select(id);
    this.history.load().catch((error) => this.complain(reasonOf(error)));
  }

  private react(frame: Frame): void {
    const announcement = find("#announcement");
    if (frame.type === "canvas_content") this.canvas.offer();
    if ("citations" in frame) announcement.textContent = findAll(".prose", this.thread).at(-1)?.textContent ?? "";
    if (frame.type === "tool_approval_request") {
      announcement.textContent = `${frame.tool_name} is waiting for your approval.`;
      // The card takes the focus and its button does not, so that a stray Enter approves nothing.
      if (this.composer.isIdle) find(".approval", this.thread).focus({ preventScroll: true });
      this.scrolling.toEnd();
    }
    const wasDeciding = frame.type === "tool_start" || frame.type === "tool_error";
    if (wasDeciding && !this.attempt && document.activeElement === document.body) this.composer.focus();
    // Unlike a model's answer, one that code put together arrives all at once.
    if ("reason" in frame && frame.reason === "no_model")
      this.scrolling.toTopOf(find(".exchange:last-child", this.thread));
  }

  private refused(reason: string, question?: Question): void {
    if (this.conversation?.link === "gone" && this.shownId && !this.thread.childElementCount) {
      if (!this.attempt) history.replaceState(null, "", addressOf(null));
      this.open(null);
    }
    this.complain(reason);
    if (!question) return;
    this.composer.restore(question.content);
    for (const id of question.files ?? []) this.composer.attach(id, this.choices.nameOfFile(id));
    // What was selected may have gone, or the assistant been switched off.
    this.load();
  }

  private complain(reason: string): void {
    Object.assign(this.notice, { textContent: reason, hidden: false });
  }
}

function addressed(): string | null {
  return new URLSearchParams(location.search).get("conversation");
}

function addressOf(id: string | null): string {
  return id ? `?conversation=${id}` : location.pathname;
}
