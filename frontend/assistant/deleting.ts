import { remove } from "../shared/api";
import { whileBusy } from "../shared/busy";
import { answerTo } from "../shared/dialogs";
import { el, find, icon } from "../shared/dom";

/** A button that asks, deletes what is at `url`, and then calls `deleted`. */
export function deleteButton(name: string, url: string, notice: HTMLElement, deleted: () => unknown): HTMLElement {
  const button = el("button", { class: "button quiet small square", "aria-label": `Delete ${name}` }, icon("trash"));
  button.addEventListener("click", async () => {
    if (await confirmed(name)) await whileBusy(button, notice, () => remove(url).then(deleted));
  });
  return button;
}

async function confirmed(name: string): Promise<boolean> {
  find("#deleting-title").textContent = `Delete “${name}”?`;
  return (await answerTo("#deleting")) === "delete";
}
