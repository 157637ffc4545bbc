import { remove } from "./api";
import { onPress } from "./busy";
import { find } from "./dom";

/** Opens a dialog, and gives the value of the button that closed it. */
export function answerTo(selector: string): Promise<string> {
  const dialog = find<HTMLDialogElement>(selector);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/** The page's `delete_dialog.html` deletes what is at `url`, and goes to `next`. */
export function enableDeleting(url: string, next: string): void {
  const dialog = find("#delete-dialog");
  onPress(find(".button.danger", dialog), find(".notice", dialog), async () => {
    await remove(url);
    location.replace(next);
  });
}
