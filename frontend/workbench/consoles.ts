/** The consoles and their tabs. The site's script shows and hides the panels. */

import { find, findAll } from "../shared/dom";
import { DeviceConsole } from "./console";
import type { Memory } from "./memory";
import type { Keystroke } from "./socket";
import type { PageState } from "./status";

interface Tabbed {
  tab: HTMLElement;
  panel: HTMLElement;
  console: DeviceConsole;
}

export class Consoles {
  private readonly all = new Map<string, Tabbed>();
  private chosen = "";
  private onChoice: (device: string) => void = () => {};

  constructor(
    send: (keystroke: Keystroke) => void,
    private readonly memory: Memory,
  ) {
    for (const tab of findAll("#console-tabs [role=tab]")) {
      const device = tab.dataset.device ?? "";
      const panel = find(`#${tab.getAttribute("aria-controls")}`);
      const console = new DeviceConsole(device, panel, send, memory, () => tab.focus());
      this.all.set(device, { tab, panel, console });
      tab.addEventListener("click", (event) => {
        this.choose(device);
        // An arrow key moves along the tabs by a click that has no count, and must leave the focus there.
        if (event.detail) console.display.focus();
      });
      tab.addEventListener("keydown", (event) => {
        if (!["Enter", " ", "ArrowDown"].includes(event.key)) return;
        event.preventDefault();
        console.display.focus();
      });
    }
    const [first = ""] = this.all.keys();
    this.open(memory.get("console", first));
  }

  of(device: string): DeviceConsole | undefined {
    return this.all.get(device)?.console;
  }

  open(device: string): void {
    this.all.get(device)?.tab.click();
    this.of(device)?.display.focus();
  }

  /** Tells `listener` which console is open, now and after each change. */
  watch(listener: (device: string) => void): void {
    this.onChoice = listener;
    listener(this.chosen);
  }

  follow(state: PageState): void {
    // Keys typed during a boot or a short loss of the connection are kept. Those of a stopped lab would be a surprise.
    const isOff = !["running", "starting", "lost"].includes(state);
    for (const { console, panel } of this.all.values()) {
      if (state !== "running") console.disconnect();
      if (isOff) console.dropTypeAhead();
      panel.inert = isOff;
    }
    const focused = document.activeElement;
    if (state === "running" && (focused === document.body || focused?.closest("#curtain"))) this.open(this.chosen);
  }

  release(): void {
    for (const { console } of this.all.values()) console.release();
  }

  private choose(device: string): void {
    this.chosen = device;
    this.memory.set("console", device);
    this.of(device)?.display.open();
    this.onChoice(device);
  }
}
