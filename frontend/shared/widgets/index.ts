/** Draws a Formation. Every value is put in as text, and the page's `Host` supplies what differs among pages. */

import "./atoms.css";
import "./widgets.css";
import { type Child, el } from "../dom";
import { drawLabelled } from "./atoms";
import { drawButton } from "./buttons";
import { drawCarousel } from "./carousel";
import { drawComparison } from "./comparison";
import { drawPicture, pictureOf } from "./pictures";
import type { Atom, Formation, Host, Widget, WidgetType } from "./types";
import { nameOf } from "./values";

export type { Formation, Host, Widget };

/** Where some of a group have a picture, the rest get a placeholder like it, so that they line up. */
type Drawing = (widget: Widget, host: Host, usualPicture?: Atom) => Child[];

const DRAWINGS: Record<WidgetType, Drawing> = {
  product_card: drawProduct,
  product_list: ({ children }, host) => drawGroup(children, host),
  image_carousel: ({ children }, host) => [drawCarousel("Pictures", drawGroup(children, host))],
  comparison_table: drawComparison,
  text_block: ({ atoms }, host) => atoms.map((atom) => drawLabelled(atom, host)),
  quick_replies: ({ atoms }, host) => atoms.map((atom) => drawButton(atom, host, "chip")),
};

/** The results alone. A page puts `meta.summary` and `meta.replies` where it likes, with `drawWidget`. */
export function drawFormation({ mode, grid, widgets }: Formation, host: Host): HTMLElement {
  const drawn = drawGroup(widgets, host);
  const formation = el(
    "div",
    { class: "formation", "data-mode": mode, "data-size": widgets[0]?.size },
    ...(mode === "carousel" ? [drawCarousel("Results", drawn)] : drawn),
  );
  formation.style.setProperty("--columns", String(grid?.cols ?? 1));
  return formation;
}

export function drawWidget(widget: Widget, host: Host, usualPicture?: Atom): HTMLElement {
  const { id, type, size } = widget;
  const isItem = type === "product_card";
  return el(
    isItem ? "article" : "div",
    { class: "widget", "data-id": id, "data-type": type, "data-size": size, "aria-label": isItem && nameOf(widget) },
    ...DRAWINGS[type](widget, host, usualPicture),
    isItem && host.control?.(widget),
  );
}

function drawGroup(widgets: Widget[], host: Host): HTMLElement[] {
  const usual = widgets.map(pictureOf).find(Boolean);
  return widgets.toSorted((a, b) => a.priority - b.priority).map((widget) => drawWidget(widget, host, usual));
}

function drawProduct(widget: Widget, host: Host, usualPicture?: Atom): Child[] {
  const of = (...types: Atom["type"][]) => widget.atoms.filter((atom) => types.includes(atom.type));
  const pictures = of("image").map(drawPicture);
  if (usualPicture && !pictures.length) pictures.push(drawPicture({ ...usualPicture, value: null }));
  const isFigure = (atom: Atom) => atom.type !== "text" && (atom.type !== "number" || atom.meta.format === "currency");
  const values = of("text", "number", "price", "rating", "badge");
  const buttons = of("button").map((atom) => drawButton(atom, host));
  const labelled = (atoms: Atom[]) => atoms.map((atom) => drawLabelled(atom, host));
  return [
    pictures.length > 1 ? drawCarousel(`Pictures of ${nameOf(widget)}`, pictures) : pictures[0],
    part("words", labelled(values.filter((atom) => !isFigure(atom)))),
    part("figures", labelled(values.filter(isFigure))),
    part("actions", buttons),
  ];
}

function part(name: string, children: Child[]): Child {
  return children.some(Boolean) && el("div", { class: name }, ...children);
}
