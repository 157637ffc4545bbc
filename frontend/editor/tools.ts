/** The draft's name, the buttons on the canvas, and the remark that says why an edit was not made. */

import { find } from "../shared/dom";
import type { Canvas } from "./canvas";
import { type Draft, Refusal } from "./draft";

const ZOOM_STEP = 1.25;
const REMARK_MS = 6000;
let remarkTimer = 0;

export function tryEdit(edit: () => unknown): void {
  const remark = find("#remark");
  clearTimeout(remarkTimer);
  remark.hidden = true;
  try {
    edit();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    remark.textContent = error.message;
    remark.hidden = false;
    remarkTimer = setTimeout(() => remark.toggleAttribute("hidden", true), REMARK_MS);
  }
}

export function enableTools(draft: Draft, canvas: Canvas): void {
  const actions = {
    undo: () => draft.history.undo(),
    redo: () => draft.history.redo(),
    "zoom-out": () => canvas.zoomBy(1 / ZOOM_STEP),
    "zoom-in": () => canvas.zoomBy(ZOOM_STEP),
    fit: () => canvas.fit(),
    arrange: () => canvas.arrange(),
  };
  for (const [id, action] of Object.entries(actions)) find(`#${id}`).addEventListener("click", action);

  function offerHistory(): void {
    find<HTMLButtonElement>("#undo").disabled = !draft.history.canUndo();
    find<HTMLButtonElement>("#redo").disabled = !draft.history.canRedo();
  }
  draft.history.on("stack-item-added", offerHistory);
  draft.history.on("stack-item-popped", offerHistory);
}

export function enableName(draft: Draft): void {
  const box = find<HTMLInputElement>("#draft-name");
  const site = document.title.slice(document.title.lastIndexOf(" · "));
  function show(): void {
    if (document.activeElement !== box) box.value = draft.name;
    document.title = draft.name + site;
  }
  box.addEventListener("change", () => box.value.trim() && draft.rename(box.value.trim()));
  box.addEventListener("keydown", ({ key }) => key === "Enter" && box.blur());
  box.addEventListener("blur", () => draft.name && show());
  draft.onChange(show);
}
