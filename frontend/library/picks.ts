import { el, find, findAll } from "../shared/dom";
import type { Widget } from "../shared/widgets";
import { nameOf } from "../shared/widgets/values";

const FEWEST = 2;
const MOST = 6;

/** The cards that are ticked for a comparison. It is asked for in words, like any follow-up. */
export class Picks {
  private readonly compare = find<HTMLButtonElement>("#compare");

  constructor(
    private readonly results: HTMLElement,
    ask: (query: string) => void,
  ) {
    results.addEventListener("change", () => this.show());
    find("#unpick").addEventListener("click", () => this.clear());
    this.compare.addEventListener("click", () => {
      const places = this.boxes(":checked").map((box) => box.value);
      ask(`Compare numbers ${places.slice(0, -1).join(", ")} and ${places.at(-1)}`);
    });
  }

  boxFor(card: Widget): HTMLElement {
    const box = el("input", {
      type: "checkbox",
      value: `${card.priority + 1}`,
      "aria-label": `Compare ${nameOf(card)}`,
    });
    return el("label", { class: "pick", title: "Pick to compare" }, box);
  }

  show(): void {
    const count = this.boxes(":checked").length;
    for (const box of this.boxes(":not(:checked)")) box.disabled = count >= MOST;
    const remark = count < FEWEST ? ". Pick another" : count === MOST ? ", which is the most" : "";
    find("#picked-count").textContent = `${count} picked${remark}`;
    find("#picked").hidden = !count;
    this.compare.disabled = count < FEWEST;
  }

  private clear(): void {
    const ticked = this.boxes(":checked");
    for (const box of ticked) box.checked = false;
    ticked[0]?.focus({ preventScroll: true });
    this.show();
  }

  private boxes(state: string): HTMLInputElement[] {
    return findAll(`.pick ${state}`, this.results);
  }
}
