/** The attempt's one socket, which connects again by itself. vector_app/runner/protocol.py defines the frames. */

import { Backoff, LONGEST_RETRY_MS, socketUrl } from "../shared/sockets";

export type LabState = "starting" | "running" | "stopped" | "failed";

export interface Screen {
  type: "screen";
  device: string;
  text: string;
  replace: boolean;
  prompt: string;
  secret: boolean;
  literal: boolean;
  busy: boolean;
}

export type Frame =
  | Screen
  | { type: "state"; state: LabState; detail: string }
  | { type: "standing" }
  | { type: "links"; down: string[] }
  | { type: "completion"; device: string; line: string; completed: string }
  | { type: "error"; detail: string };

export type Keystroke =
  | { type: "input"; device: string; lines: string[] }
  | { type: "interrupt"; device: string }
  | { type: "complete"; device: string; line: string };

interface Listener {
  frame(frame: Frame): void;
  lost(): void;
  gone(reason: string): void;
}

const GONE = 4404;
const FORBIDDEN = 403;
const GONE_STATUSES = [401, 404];
const ENDED = "Your login has ended, or the lab was deleted.";

export class LabSocket {
  private socket: WebSocket | undefined;
  private readonly backoff = new Backoff();

  constructor(
    private readonly attempt: string,
    private readonly listener: Listener,
  ) {}

  connect(): void {
    this.socket = new WebSocket(socketUrl(`/ws/attempts/${this.attempt}`));
    this.socket.onmessage = (message) => {
      this.backoff.reset();
      this.listener.frame(JSON.parse(message.data));
    };
    this.socket.onclose = (closing) => this.closed(closing.code);
  }

  send(keystroke: Keystroke): void {
    this.socket?.send(JSON.stringify(keystroke));
  }

  private async closed(code: number): Promise<void> {
    this.listener.lost();
    const reason = (await this.refusal()) ?? (code === GONE ? ENDED : undefined);
    if (reason) {
      this.listener.gone(reason);
      return;
    }
    this.backoff.retry(() => this.connect());
  }

  /** A browser does not say why a handshake failed, so ask a route that has the same checks. */
  private async refusal(): Promise<string | undefined> {
    try {
      const reply = await fetch(`/api/attempts/${this.attempt}`, { signal: AbortSignal.timeout(LONGEST_RETRY_MS) });
      if (reply.status === FORBIDDEN) return (await reply.json()).detail;
      return GONE_STATUSES.includes(reply.status) ? ENDED : undefined;
    } catch {
      return undefined;
    }
  }
}
