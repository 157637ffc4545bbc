/** Talks to the agent. Every run, whoever asked for it, is read from the draft's one numbered log. */

import { ApiError, get, post } from "../shared/api";
import { onSubmit, whileBusy } from "../shared/busy";
import { offerExamples, sendOnEnter } from "../shared/composer";
import { find, findAll } from "../shared/dom";
import type { Connection } from "./connection";
import { type AgentEvent, type Answer, eventsAfter, startRun } from "./stream";
import { type Conversation, Transcript } from "./transcript";

const RETRY_MS = 1000;
const BURST_MS = 30;
const NEAR_THE_END = 80;

export class Chat {
  private readonly notice = find("#chat-problem");
  private readonly scroller = find("#scroller");
  private readonly transcript = new Transcript({
    answer: (answers, button) =>
      whileBusy(button, this.notice, () => this.ask({ answers }).then(() => find("#message").focus())),
    undo: (runId, button) => whileBusy(button, this.notice, () => this.undo(runId)),
  });
  private last = 0;
  private annotating = 0;
  private isFollowing = false;
  private mayBeBehind = false;

  /** `onEdited` is called once the document has what a run did. */
  constructor(
    private readonly draftId: string,
    private readonly connection: Connection,
    private readonly onEdited: () => void,
  ) {
    const box = find<HTMLTextAreaElement>("#message");
    sendOnEnter(box);
    // The list of problems above it comes and goes.
    new ResizeObserver(() => this.scrollToEnd()).observe(this.scroller, { box: "border-box" });
    onSubmit(find("#say"), this.notice, async () => {
      const message = box.value;
      await this.ask({ message });
      if (box.value === message) box.value = "";
    });
    offerExamples(findAll("#introduction .chip"), box);
  }

  /** Reads on from the last event seen, through any cut, until no run is under way. */
  async follow(): Promise<void> {
    this.mayBeBehind = true;
    if (this.isFollowing) return;
    this.isFollowing = true;
    try {
      while (this.mayBeBehind || this.transcript.isMidRun) {
        this.mayBeBehind = false;
        await this.read();
        if (this.transcript.isMidRun) await pause();
      }
    } catch (error) {
      // The draft or the login is gone, which the page is told by its socket.
      if (!(error instanceof ApiError)) throw error;
      this.transcript.showStatus();
    } finally {
      this.isFollowing = false;
    }
  }

  private async read(): Promise<void> {
    try {
      for await (const event of eventsAfter(this.draftId, this.last)) this.take(event);
    } catch (error) {
      if (!(error instanceof ApiError && error.mayPass)) throw error;
      this.mayBeBehind = true;
      if (this.transcript.isMidRun) this.transcript.showStatus("Reconnecting…");
      else await pause();
    }
  }

  private take(event: AgentEvent): void {
    const wasMidRun = this.transcript.isMidRun;
    this.last = event.id;
    this.stayingAtTheEnd(() => this.transcript.add(event));
    if (!wasMidRun || !this.transcript.isMidRun) this.annotateIn(BURST_MS);
    if (event.type === "crdt_sync_required") this.connection.catchUp();
    if (event.type === "complete" || event.type === "question") this.connection.catchUp().then(this.onEdited);
  }

  private annotateIn(milliseconds: number): void {
    clearTimeout(this.annotating);
    const own = setTimeout(async () => {
      try {
        const conversation = await get<Conversation>(`/api/workflows/${this.draftId}/transcript`);
        if (own === this.annotating) this.stayingAtTheEnd(() => this.transcript.annotate(conversation));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.mayPass) this.annotateIn(RETRY_MS);
      }
    }, milliseconds);
    this.annotating = own;
  }

  /** Someone who has scrolled up to read is left there. */
  private stayingAtTheEnd(change: () => void): void {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    change();
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) this.scrollToEnd();
  }

  /** The reply's first event shows that the run has started. The log has that one too. */
  private async ask(words: { message?: string; answers?: Answer[] }): Promise<void> {
    await this.connection.requireSaved();
    for await (const _ of startRun({ workflowId: this.draftId, ...words })) break;
    this.scrollToEnd();
    this.follow();
  }

  private async undo(runId: string): Promise<void> {
    await this.connection.requireSaved();
    await post(`/api/workflows/${this.draftId}/undo`, { runId });
    this.scrollToEnd();
    this.follow();
  }

  private scrollToEnd(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }
}

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));
