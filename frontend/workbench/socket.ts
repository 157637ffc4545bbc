/** The attempt's one socket, which connects again by itself. vector_app/runner/protocol.py defines the frames. */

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
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;

export class LabSocket {
  private socket: WebSocket | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly attempt: string,
    private readonly listener: Listener,
  ) {}

  connect(): void {
    const url = new URL(`/ws/attempts/${this.attempt}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.socket = new WebSocket(url);
    this.socket.onmessage = (message) => {
      this.retryMs = FIRST_RETRY_MS;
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
    // The jitter keeps a whole class from coming back in the same instant.
    setTimeout(() => this.connect(), this.retryMs * (1 + Math.random() / 2));
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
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
