/** Adding a device: drag its template in, or press it. */

import { el } from "../shared/dom";
import type { Canvas } from "./canvas";
import type { Point } from "./draft";
import type { Template } from "./templates";

const DRAGGED = "application/x-device-template";

export function enablePalette(
  palette: HTMLElement,
  templates: Template[],
  canvas: Canvas,
  add: (template: Template, place: Point) => void,
): void {
  for (const [index, template] of templates.entries()) {
    const key = index < 9 ? String(index + 1) : undefined;
    const picture = el("img", { src: template.icon, alt: "", width: "48", height: "36", draggable: "false" });
    const button = el(
      "button",
      { type: "button", draggable: "true", title: template.description, "aria-keyshortcuts": key },
      picture,
      template.title,
      key && el("kbd", { "aria-hidden": "true" }, key),
    );
    button.addEventListener("click", () => add(template, canvas.freePlace()));
    button.addEventListener("dragstart", ({ dataTransfer }) => {
      dataTransfer?.setData(DRAGGED, template.id);
      dataTransfer?.setDragImage(picture, picture.width / 2, picture.height / 2);
    });
    palette.append(button);
  }

  canvas.element.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes(DRAGGED)) event.preventDefault();
  });
  canvas.element.addEventListener("drop", (event) => {
    const template = templates.find(({ id }) => id === event.dataTransfer?.getData(DRAGGED));
    if (!template) return;
    event.preventDefault();
    add(template, canvas.placeOf(event));
  });
}
