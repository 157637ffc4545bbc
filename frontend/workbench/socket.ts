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
  gone(): void;
}

const GONE = 4404;
const GONE_STATUSES = [401, 403, 404];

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
    if (code === GONE || (await this.isRefused())) {
      this.listener.gone();
      return;
    }
    this.backoff.retry(() => this.connect());
  }

  /** A browser does not say why a handshake failed, so ask a route that has the same checks. */
  private async isRefused(): Promise<boolean> {
    const asking = fetch(`/api/attempts/${this.attempt}`, {
      method: "HEAD",
      signal: AbortSignal.timeout(LONGEST_RETRY_MS),
    });
    return asking.then(
      (reply) => GONE_STATUSES.includes(reply.status),
      () => false,
    );
  }
}
