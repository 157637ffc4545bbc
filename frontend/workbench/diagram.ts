/** The lab's picture: a device opens its console, and a link shows whether it is down. */

import { find, findAll } from "../shared/dom";
import type { Consoles } from "./consoles";

export class Diagram {
  private readonly links = findAll<SVGGElement>("#diagram [data-link]");
  private readonly legend = find("#links-down");

  constructor(consoles: Consoles) {
    // An image has no parts that a screen reader can reach.
    find("#diagram svg").setAttribute("role", "group");
    const devices = findAll<SVGGElement>("#diagram [data-device]");
    const enlarge = find("#enlarge");
    const setLarge = (isLarge: boolean) => enlarge.setAttribute("aria-pressed", String(isLarge));
    enlarge.addEventListener("click", () => setLarge(enlarge.getAttribute("aria-pressed") === "false"));

    for (const device of devices) {
      const name = device.dataset.device ?? "";
      if (!consoles.of(name)) continue;
      const open = () => {
        setLarge(false);
        consoles.open(name);
      };
      device.tabIndex = 0;
      device.setAttribute("role", "button");
      device.setAttribute("aria-label", `Open the console of ${name}`);
      device.addEventListener("click", open);
      device.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        open();
      });
    }
    consoles.watch((chosen) => {
      for (const device of devices) device.setAttribute("aria-current", String(device.dataset.device === chosen));
    });
  }

  showDown(down: string[]): void {
    for (const link of this.links) link.classList.toggle("down", down.includes(link.dataset.link ?? ""));
    this.legend.hidden = !down.length;
    this.legend.textContent = down.length === 1 ? `${down[0]} is down` : `${down.length} links are down`;
    this.legend.title = down.join("\n");
  }
}
