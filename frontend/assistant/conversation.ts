/** One conversation: what the server has stored of it, and then what the socket adds. */

import { ApiError, get, reasonOf } from "../shared/api";
import { find } from "../shared/dom";
import { Backoff } from "../shared/sockets";
import type { Host } from "../shared/widgets";
import type { Canvas } from "./canvas";
import { Citations } from "./citations";
import { Exchange } from "./exchange";
import type { Frame, Question } from "./frames";
import { ChatSocket } from "./socket";

interface Stored {
  exchanges: { exchange: number; request: Question; frames: Frame[] }[];
}

interface Listener {
  /** Something happened that may change `id`, `isBusy` or `link`. A frame is given only if it is news. */
  changed(frame?: Frame): void;
  /** `question` is one that was not taken. */
  refused(reason: string, question?: Question): void;
  nameOfFile(id: string): string;
}

export class Conversation {
  link: "opening" | "open" | "lost" | "gone" = "opening";
  private readonly thread = find("#thread");
  private readonly citations = new Citations();
  private readonly exchanges = new Map<number, Exchange>();
  private unanswered: { question: Question; exchange: Exchange } | undefined;
  private socket: ChatSocket | undefined;
  private isReplaying = false;
  private isClosed = false;
  private readonly backoff = new Backoff();

  constructor(
    public id: string | null,
    private readonly attempt: string | null,
    private readonly host: Host,
    private readonly canvas: Canvas,
    private readonly listener: Listener,
  ) {
    this.thread.replaceChildren();
    canvas.reset(this.citations);
  }

  get isBusy(): boolean {
    return Boolean(this.unanswered) || [...this.exchanges.values()].some((exchange) => !exchange.isOver);
  }

  async connect(): Promise<void> {
    try {
      // A browser does not say why a handshake failed, so after a drop a route with the same checks is asked first.
      if (!this.id && this.link === "lost") await get("/api/prompts");
      const stored = this.id ? await get<Stored>(`/api/conversations/${encodeURIComponent(this.id)}`) : undefined;
      if (this.isClosed) return;
      this.catchUp(stored?.exchanges ?? []);
      this.listen();
    } catch (error) {
      if (!this.isClosed) this.failed(error);
    }
  }

  /** It gives false if the question could not be sent. */
  ask(question: Question): boolean {
    const where = { conversation_id: this.id, attempt_id: this.attempt };
    if (this.isBusy || !this.socket?.send({ type: "chat", ...question, ...where })) return false;
    this.unanswered = { question, exchange: this.add(question) };
    this.listener.changed();
    return true;
  }

  stop(): void {
    if (this.isBusy) this.socket?.send({ type: "stop_streaming" });
  }

  /** An answer under way carries on in the server. */
  close(): void {
    this.isClosed = true;
    this.socket?.close();
  }

  private catchUp(stored: Stored["exchanges"]): void {
    for (const { exchange: number, request, frames } of stored) {
      if (request.content === this.unanswered?.question.content && !this.exchanges.has(number)) this.accept(number);
      const exchange = this.exchanges.get(number) ?? this.add(request);
      this.exchanges.set(number, exchange);
      if (exchange.isOver) continue;
      exchange.clear();
      for (const frame of frames) this.draw(exchange, frame);
    }
    if (this.unanswered) this.refuse("The connection dropped before your question was answered. Send it again.");
  }

  private listen(): void {
    this.isReplaying = this.id !== null;
    this.socket = new ChatSocket(this.id, {
      opened: () => {
        this.backoff.reset();
        this.link = "open";
        this.listener.changed();
      },
      frame: (frame) => this.receive(frame),
      lost: () => this.retry(),
    });
    this.listener.changed();
  }

  private receive(frame: Frame): void {
    if (frame.exchange === null) {
      if (frame.type === "error") this.refuse(frame.message);
      return;
    }
    this.id = frame.conversation_id;
    if (!this.exchanges.has(frame.exchange)) this.accept(frame.exchange);
    const exchange = this.exchanges.get(frame.exchange);
    if (!exchange) {
      // Another window asked it, so its question has to be read.
      this.socket?.close();
      this.connect();
    } else if (!exchange.isOver) {
      if (this.isReplaying) exchange.clear();
      this.draw(exchange, frame);
      this.listener.changed(frame);
    }
    this.isReplaying = false;
  }

  private draw(exchange: Exchange, frame: Frame): void {
    exchange.show(frame);
    if (frame.type === "canvas_content") this.canvas.fill(frame.content);
    if ("citations" in frame) this.canvas.markCitations();
  }

  private add({ content, files = [] }: Question): Exchange {
    const exchange = new Exchange(content, files.map(this.listener.nameOfFile), {
      host: this.host,
      citations: this.citations,
      decide: (tool_call_id, approved) =>
        Boolean(this.socket?.send({ type: "tool_approval_response", tool_call_id, approved })),
      openCanvas: (content) => this.canvas.visit(content),
    });
    this.thread.append(exchange.element);
    return exchange;
  }

  private accept(number: number): void {
    if (this.unanswered) this.exchanges.set(number, this.unanswered.exchange);
    this.unanswered = undefined;
  }

  private refuse(reason: string): void {
    const { question, exchange } = this.unanswered ?? {};
    this.unanswered = undefined;
    exchange?.element.remove();
    this.listener.changed();
    this.listener.refused(reason, question);
  }

  private failed(error: unknown): void {
    if (error instanceof ApiError && error.mayPass) {
      this.retry();
      return;
    }
    const status = error instanceof ApiError ? error.status : 0;
    const causes: Record<number, string> = {
      401: "You have been logged out. Reload the page to log in.",
      404: "There is no such conversation. It may have been deleted.",
    };
    this.link = "gone";
    this.refuse(causes[status] ?? reasonOf(error));
  }

  private retry(): void {
    this.link = "lost";
    this.listener.changed();
    this.backoff.retry(() => this.isClosed || this.connect());
  }
}
