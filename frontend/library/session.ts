import { ApiError, get, post } from "../shared/api";
import type { Memory } from "./memory";
import { isOver, type Reply } from "./reply";

const POLL_MS = 300;
const RETRY_MS = 1500;
const MOST_RETRIES = 8;

interface Listener {
  /** Called with each reply to the latest query, until it is over. */
  onReply(reply: Reply): void;
  onError(error: ApiError): void;
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const isGone = (error: unknown) => error instanceof ApiError && error.status === 404;
const read = (formation: string) => get<Reply>(`/api/formations/${formation}`);

/** A series of searches. Each starts a turn, and whatever arrives for an earlier turn is dropped. */
export class Session {
  private turn = 0;

  constructor(
    private readonly memory: Memory,
    private readonly listener: Listener,
  ) {}

  ask(query: string): Promise<void> {
    const { session, catalog } = this.memory.kept;
    const send = (session_id?: string) => post<Reply>("/api/v1/chat/pipeline", { query, session_id, catalog });
    return this.follow(send(session).catch((error) => (session && isGone(error) ? send() : Promise.reject(error))));
  }

  /** Shows again what the tab last showed, or waited for. */
  resume(formation: string): Promise<void> {
    return this.follow(read(formation));
  }

  end(): void {
    this.turn++;
    this.memory.keep({ session: undefined, formation: undefined, subject: undefined });
  }

  private async follow(first: Promise<Reply>): Promise<void> {
    const turn = ++this.turn;
    try {
      for (let reply = await first; turn === this.turn; reply = await poll(reply.formation_id)) {
        this.memory.keep({ session: reply.session_id, formation: reply.formation_id });
        this.listener.onReply(reply);
        if (isOver(reply)) return;
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (turn !== this.turn) return;
      if (isGone(error)) this.end();
      this.listener.onError(error);
    }
  }
}

/** It waits out a short outage, since the server goes on with the query meanwhile. */
async function poll(formation: string, retries = 0): Promise<Reply> {
  await pause(retries ? RETRY_MS : POLL_MS);
  return read(formation).catch((error) => {
    if (error instanceof ApiError && error.mayPass && retries < MOST_RETRIES) return poll(formation, retries + 1);
    throw error;
  });
}
