/** The box that a question is written in, with its attached files. */

import { whileBusy } from "../shared/busy";
import { sendOnEnter } from "../shared/composer";
import { el, find, findAll, icon } from "../shared/dom";
import { pickFiles } from "./documents";

interface Listener {
  /** It gives false if the question could not be sent. */
  ask(content: string): boolean;
  stop(): void;
  upload(files: File[]): Promise<void>;
}

export class Composer {
  private readonly form = find<HTMLFormElement>("#ask");
  private readonly box = find<HTMLTextAreaElement>("#question");
  private readonly attachments = find("#attachments");
  private readonly send = find<HTMLButtonElement>("#send");
  private readonly stop = find("#stop-answer");

  constructor(notice: HTMLElement, listener: Listener) {
    const attach = find("#attach");
    const upload = (files: File[]) => whileBusy(attach, notice, () => listener.upload(files));
    sendOnEnter(this.box);
    pickFiles(attach, find<HTMLInputElement>("#attach-files"), upload);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      const content = this.box.value.trim();
      if (content && !attach.hasAttribute("aria-busy") && listener.ask(content)) this.box.value = "";
      this.focus();
    });
    this.stop.addEventListener("click", () => {
      listener.stop();
      this.focus();
    });
    this.form.addEventListener("keydown", (event) => event.key === "Escape" && listener.stop());
    const chat = find(".assistant-chat");
    chat.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    chat.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      upload([...event.dataTransfer.files]);
    });
  }

  get files(): string[] {
    return findAll("li", this.attachments).map((chip) => chip.dataset.id ?? "");
  }

  get isIdle(): boolean {
    return document.activeElement === this.box && !this.box.value;
  }

  focus(): void {
    this.box.focus();
  }

  allow(mayAsk: boolean, mayStop: boolean): void {
    for (const button of [this.send, ...findAll<HTMLButtonElement>("[data-ask]")]) button.disabled = !mayAsk;
    this.send.hidden = mayStop;
    this.stop.hidden = !mayStop;
  }

  /** Puts back a question that was not taken, before whatever has been typed since. */
  restore(content: string): void {
    this.box.value = [content, this.box.value].filter(Boolean).join("\n");
  }

  attach(id: string, name: string): void {
    const button = el("button", { type: "button", "aria-label": `Remove ${name}` }, icon("cross"));
    button.addEventListener("click", () => {
      this.detach(id);
      this.focus();
    });
    this.detach(id);
    this.attachments.append(el("li", { class: "badge info", "data-id": id }, el("span", {}, name), button));
  }

  detach(id: string): void {
    this.attachments.querySelector(`[data-id="${id}"]`)?.remove();
  }
}
