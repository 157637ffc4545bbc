/** Dragging from one device's handle to another device links them. */

import { find } from "../shared/dom";
import type { Canvas } from "./canvas";

export function enableWiring(layer: HTMLElement, canvas: Canvas, connect: (a: string, b: string) => void): void {
  const wire = find<SVGLineElement>("#wire line");

  layer.addEventListener("pointerdown", (start) => {
    const handle = (start.target as Element).closest<HTMLElement>(".handle");
    const from = handle?.parentElement?.dataset.id;
    if (!handle || !from || start.button !== 0) return;
    const origin = canvas.pixelOf(canvas.placeOf(start));
    const dragging = new AbortController();
    const { signal } = dragging;
    const aimOf = (event: PointerEvent) => {
      const node = canvas.nodeAt(canvas.placeOf(event));
      return node?.id() === from ? undefined : node;
    };
    const follow = (event: PointerEvent) => {
      const { x, y } = canvas.pixelOf(canvas.placeOf(event));
      for (const [name, value] of Object.entries({ x1: origin.x, y1: origin.y, x2: x, y2: y })) {
        wire.setAttribute(name, String(value));
      }
      canvas.graph.nodes().removeClass("aimed");
      aimOf(event)?.addClass("aimed");
    };
    const finish = (event: PointerEvent) => {
      dragging.abort();
      layer.classList.remove("wiring");
      canvas.graph.nodes().removeClass("aimed");
      const to = event.type === "pointerup" && aimOf(event);
      if (to) connect(from, to.id());
    };

    follow(start);
    layer.classList.add("wiring");
    handle.setPointerCapture(start.pointerId);
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", finish, { signal });
    addEventListener("pointercancel", finish, { signal });
  });
}
