import { ApiError, get } from "../shared/api";
import { phaseOf, type Status } from "./status";

const WORKING_MS = 400;
const RESTING_MS = 4000;
const RETRY_MS = 1500;

/** Polls a lab's status, one request at a time, so each message is handed over once and in order. */
export class Poller {
  private after = 0;
  private timer = 0;
  private queue = Promise.resolve();

  constructor(
    private readonly url: string,
    private readonly onStatus: (status: Status) => void,
    private readonly onError: (error: ApiError) => void,
  ) {
    document.addEventListener("visibilitychange", () => this.refresh());
  }

  /** Resolves when a status that was asked for after this call has been handed over, or has failed. */
  refresh(): Promise<void> {
    this.queue = this.queue.then(() => this.poll());
    return this.queue;
  }

  private async poll(): Promise<void> {
    clearTimeout(this.timer);
    try {
      const status = await get<Status>(`${this.url}?after=${this.after}`);
      this.after = status.conversation.messages.at(-1)?.seq ?? this.after;
      this.onStatus(status);
      if (["planning", "generating"].includes(phaseOf(status))) this.again(WORKING_MS);
      else if (!document.hidden) this.again(RESTING_MS);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.onError(error);
      if (error.mayPass) this.again(RETRY_MS);
    }
  }

  private again(delay: number): void {
    this.timer = setTimeout(() => this.refresh(), delay);
  }
}
