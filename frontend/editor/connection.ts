/** The socket that shares the document. Edits made while it is down are kept here, and merge when it is back. */

import { peekVarUint, readVarString, readVarUint } from "lib0/decoding";
import { createEncoder, toUint8Array, writeVarUint } from "lib0/encoding";
import { messageYjsSyncStep2, writeSyncStep1 } from "y-protocols/sync";
import { messageAuth, messageSync, WebsocketProvider } from "y-websocket";
import { find } from "../shared/dom";
import { socketUrl } from "../shared/sockets";
import type { Draft } from "./draft";

const STATES = {
  live: ["ok", "Live"],
  offline: ["warn", "Offline: your edits will merge when you are back"],
  closed: ["danger", "Not saving"],
} as const;

export const GONE = "It was deleted or is no longer shared with you, or your login has ended.";

export class Connection {
  readonly provider: WebsocketProvider;
  private hasUnsentEdits = false;
  private isClosed = false;
  /** One for each unanswered request to catch up, oldest first. */
  private readonly waiting: ((isAnswered: boolean) => void)[] = [];

  constructor(id: string, draft: Draft) {
    const url = socketUrl("/ws/workflows").href;
    // Tabs do not talk to each other directly, so that what a page shows is what the server has.
    this.provider = new WebsocketProvider(url, id, draft.doc, { disableBc: true });
    this.provider.on("sync", (isSynced) => {
      if (isSynced) this.hasUnsentEdits = false;
      this.show(isSynced ? "live" : "offline");
    });
    this.provider.on("connection-close", () => {
      for (const resolve of this.waiting.splice(0)) resolve(false);
      this.show("offline");
    });
    this.listenForReplies();
    this.provider.on("closed", () => this.close(GONE));
    draft.onChange((isOwn) => {
      this.hasUnsentEdits ||= isOwn && !this.isLive;
    });
    addEventListener("beforeunload", (event) => this.hasUnsentEdits && event.preventDefault());
    // A dead socket can look open for half a minute. A server on this machine is still there, so try again at once.
    addEventListener("offline", () => {
      this.provider.disconnect();
      if (!this.isClosed) this.provider.connect();
    });
  }

  get isLive(): boolean {
    return this.provider.synced;
  }

  /** Asks for whatever this page lacks. The server works in order, so its answer also means that all edits are stored. */
  async catchUp(): Promise<boolean> {
    if (!this.isLive) return false;
    const encoder = createEncoder();
    writeVarUint(encoder, messageSync);
    writeSyncStep1(encoder, this.provider.doc);
    this.provider.ws?.send(toUint8Array(encoder));
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Before asking the server to act on the draft as this page shows it. */
  async requireSaved(): Promise<void> {
    if (!(await this.catchUp())) throw new Error("You are offline. Try again when the draft is live.");
  }

  /** For good: nothing more can be saved from this page. */
  close(reason: string): void {
    this.show("closed");
    this.isClosed = true;
    this.provider.disconnect();
    find("#closed p").textContent = reason;
    find<HTMLDialogElement>("#closed").showModal();
  }

  private listenForReplies(): void {
    const handlers = this.provider.messageHandlers;
    const onSync = handlers[messageSync];
    handlers[messageSync] = (encoder, decoder, ...rest) => {
      const isAnswer = peekVarUint(decoder) === messageYjsSyncStep2;
      onSync?.(encoder, decoder, ...rest);
      if (isAnswer) this.waiting.shift()?.(true);
    };
    // Every later edit would depend on the one that the server refused.
    handlers[messageAuth] = (_encoder, decoder) => {
      readVarUint(decoder);
      this.close(`Your last edit was not saved. ${readVarString(decoder)}`);
    };
  }

  private show(state: keyof typeof STATES): void {
    if (this.isClosed) return;
    const [tone, words] = STATES[state];
    const badge = find("#connection");
    badge.className = `badge ${tone}`;
    if (badge.textContent !== words) badge.textContent = words;
  }
}
