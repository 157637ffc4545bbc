/** A socket that follows one conversation. Whoever opened it opens another if it drops. */

import { socketUrl } from "../shared/sockets";
import type { Command, Frame } from "./frames";

export class ChatSocket {
  private readonly socket: WebSocket;
  private readonly waiting: string[] = [];

  constructor(conversation: string | null, listener: { opened(): void; frame(frame: Frame): void; lost(): void }) {
    const url = socketUrl("/ws/assistant");
    if (conversation) url.searchParams.set("conversation_id", conversation);
    this.socket = new WebSocket(url);
    this.socket.onopen = () => {
      for (const command of this.waiting.splice(0)) this.socket.send(command);
      listener.opened();
    };
    this.socket.onmessage = (message) => listener.frame(JSON.parse(message.data));
    this.socket.onclose = () => listener.lost();
  }

  /** It gives false if the socket has dropped. */
  send(command: Command): boolean {
    if (this.socket.readyState > WebSocket.OPEN) return false;
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(command));
    else this.waiting.push(JSON.stringify(command));
    return true;
  }

  close(): void {
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}
