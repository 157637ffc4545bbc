/** The lab's state, and the buttons that change it. An element with `data-when` shows only in the states it lists. */

import { ApiError, post } from "../shared/api";
import { whileBusy } from "../shared/busy";
import { find, findAll } from "../shared/dom";
import type { LabState } from "./socket";

export type PageState = LabState | "connecting" | "full" | "lost" | "gone";

const NO_ROOM = 409;
const COMPLAINT_MS = 10_000;

export class LabStatus {
  private readonly lab = find("#live-lab");
  private readonly error = find("#lab-error");
  private complaint: number | undefined;

  constructor(
    private readonly api: string,
    private readonly changed: (state: PageState) => void,
  ) {
    find("#stop").addEventListener("click", () => this.ask("stop", find("#stop")));
    find("#resume").addEventListener("click", () => this.ask("start", find("#resume")));
    find("#reset").addEventListener("click", () => this.ask("reset", find("#ask-reset")));
    this.reveal("connecting");
  }

  show(state: PageState, detail = ""): void {
    find("#state-detail").textContent = detail;
    this.error.hidden = true;
    this.reveal(state);
    this.changed(state);
  }

  complain(detail: string): void {
    this.error.textContent = detail;
    this.error.hidden = false;
    clearTimeout(this.complaint);
    this.complaint = setTimeout(() => this.error.toggleAttribute("hidden", true), COMPLAINT_MS);
  }

  private reveal(state: PageState): void {
    this.lab.dataset.state = state;
    for (const part of findAll("[data-when]", this.lab)) part.hidden = !part.matches(`[data-when~="${state}"]`);
  }

  /** The new state comes by the socket. A reply could arrive after a later state, and undo it. */
  private ask(action: string, button: HTMLElement): Promise<void> {
    return whileBusy(button, this.error, async () => {
      try {
        await post(`${this.api}/${action}`);
      } catch (error) {
        const isOff = ["stopped", "full", "failed"].includes(this.lab.dataset.state ?? "");
        if (!(isOff && error instanceof ApiError && error.status === NO_ROOM)) throw error;
        this.show("full", error.message);
      }
    });
  }
}
