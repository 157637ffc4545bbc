/** Packet capture: choose a link, capture while typing at the consoles, and download. */

import { get, post } from "../shared/api";
import { onSubmit } from "../shared/busy";
import { find, findAll } from "../shared/dom";

interface Capture {
  link: string | null;
  running: boolean;
  ended_by: keyof typeof ENDINGS | null;
  packets: number;
  dropped: number;
}

const ENDINGS = {
  stopped: "",
  seconds: "time limit reached",
  packets: "packet limit reached",
  bytes: "size limit reached",
};
const NOTHING: Capture = { link: null, running: false, ended_by: null, packets: 0, dropped: 0 };
const LOOK_MS = 1000;

export class CaptureBar {
  private readonly bar = find<HTMLFormElement>("#capture");
  private readonly opener = document.querySelector("#show-capture");
  private readonly link = find<HTMLSelectElement>("#capture-link");
  private readonly toggle = find("#capture-toggle");
  private readonly api: string;
  private capture = NOTHING;
  private timer: number | undefined;
  /** Counts what has been shown, so that a slow look cannot undo something newer. */
  private shown = 0;

  constructor(attemptApi: string) {
    this.api = `${attemptApi}/capture`;
    this.opener?.addEventListener("click", () => this.reveal(Boolean(this.bar.hidden)));
    this.link.addEventListener("change", () => this.markLink());
    onSubmit(this.bar, find("#lab-error"), async () => this.show(await this.startOrStop()));
  }

  /** A capture ends with its lab, and outlasts a reload of the page. */
  follow(isRunning: boolean): void {
    if (isRunning) {
      this.look();
    } else {
      this.show(NOTHING);
      this.reveal(false);
    }
  }

  private startOrStop(): Promise<Capture> {
    if (this.capture.running) return post(`${this.api}/stop`);
    return post(this.api, { link: this.link.value, seconds: Number(this.bar.dataset.seconds) });
  }

  private async look(): Promise<void> {
    const asked = this.shown;
    const capture = await get<Capture>(this.api).catch(() => this.capture);
    if (asked !== this.shown) return;
    if (capture.link && !this.capture.link) this.reveal(true);
    this.show(capture);
  }

  private reveal(isOpen: boolean): void {
    this.bar.hidden = !isOpen;
    this.opener?.setAttribute("aria-expanded", String(isOpen));
    this.markLink();
  }

  private show(capture: Capture): void {
    this.capture = capture;
    this.shown += 1;
    if (capture.link) this.link.value = capture.link;
    this.link.disabled = capture.running;
    this.toggle.textContent = capture.running ? "Stop capture" : "Start capture";
    find("#capture-state").textContent = capture.link ? describe(capture) : "";
    find("#capture-file").hidden = !capture.packets;
    this.markLink();
    clearTimeout(this.timer);
    if (capture.running) this.timer = setTimeout(() => this.look(), LOOK_MS);
  }

  private markLink(): void {
    for (const link of findAll<SVGGElement>("#diagram [data-link]")) {
      link.classList.toggle("tapped", !this.bar.hidden && link.dataset.link === this.link.value);
    }
  }
}

function describe({ running, packets, dropped, ended_by }: Capture): string {
  const count = `${packets.toLocaleString("en")} ${packets === 1 ? "packet" : "packets"}`;
  const notes = [dropped && `${dropped.toLocaleString("en")} missed`, ended_by && ENDINGS[ended_by]];
  return running ? `Capturing: ${count}` : [count, ...notes].filter(Boolean).join(", ");
}
