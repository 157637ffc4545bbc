import { el, icon } from "../dom";

/** A row that scrolls: by touch, by its two buttons, or by the arrow keys once it has the focus. */
export function drawCarousel(label: string, slides: HTMLElement[]): HTMLElement {
  const track = el("div", { class: "track", role: "group", "aria-label": label, tabindex: "0" }, ...slides);
  const [back, forward] = [arrow(track, "left", -1), arrow(track, "right", 1)];

  function showArrows(): void {
    back.setAttribute("aria-disabled", String(track.scrollLeft < 1));
    forward.setAttribute("aria-disabled", String(track.scrollLeft + track.clientWidth > track.scrollWidth - 1));
  }

  track.addEventListener("scroll", showArrows);
  new ResizeObserver(showArrows).observe(track);
  return el("div", { class: "carousel" }, back, track, forward);
}

function arrow(track: HTMLElement, side: string, direction: number): HTMLElement {
  const attributes = { class: `button square arrow ${side}`, type: "button", "aria-label": `Scroll ${side}` };
  const button = el("button", attributes, icon(`chevron-${side}`));
  button.addEventListener("click", () => track.scrollBy({ left: direction * track.clientWidth * 0.8 }));
  return button;
}
