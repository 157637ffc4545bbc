/** Keys that act on the canvas, unless something is being typed. */

import { find, findAll } from "../shared/dom";
import type { Canvas } from "./canvas";
import type { Draft, Point } from "./draft";
import type { Marks } from "./marks";

const STEP = 20;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

export function enableKeys(draft: Draft, canvas: Canvas, marks: Marks): void {
  function nudge(by: Point): void {
    const devices = canvas.selection.flatMap((id) => draft.device(id) ?? []);
    if (devices.length) draft.move(devices.map(({ id, x, y }) => ({ id, x: x + by.x, y: y + by.y })));
    else canvas.graph.panBy({ x: -2 * by.x, y: -2 * by.y });
  }

  function actionOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
    if (ctrlKey || metaKey) {
      return {
        z: () => (shiftKey ? draft.history.redo() : draft.history.undo()),
        y: () => draft.history.redo(),
        a: () => canvas.select(draft.devices().map((device) => device.id)),
      }[key.toLowerCase()];
    }
    const arrow = ARROWS[key];
    if (arrow) return () => nudge(arrow);
    if (key === "Delete" || key === "Backspace") return () => draft.remove(canvas.selection);
    const button = findAll("[aria-keyshortcuts]").find((each) => each.ariaKeyShortcuts?.toLowerCase() === key);
    return button && (() => button.click());
  }

  document.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (event.altKey || !(target === document.body || target.closest(".stage, .palette"))) return;
    if (event.key === "Escape") {
      // Moving the focus first keeps what was being typed.
      if (find("#panel").contains(target)) canvas.element.focus();
      marks.focus(canvas.selection[0] ?? "");
      canvas.select([]);
    }
    const action = target.matches("input, select") ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
