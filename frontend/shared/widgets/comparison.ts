import { el } from "../dom";
import { drawAtom } from "./atoms";
import { drawPicture, pictureOf } from "./pictures";
import type { Atom, Host, Widget } from "./types";
import { nameOf, wordsOf } from "./values";

const isFact = ({ type, meta }: Atom) => type !== "image" && type !== "button" && meta.field !== "name";

/** A column for each child, and a row for each field that any of them has. */
export function drawComparison({ children, meta }: Widget, host: Host): HTMLElement[] {
  const hasPictures = children.some(pictureOf);
  const heads = children.map((child) =>
    el("th", { scope: "col" }, hasPictures && drawPicture(pictureOf(child)), nameOf(child)),
  );
  const rows = (meta.fields ?? []).map((field) => {
    const cells = children.map(({ atoms }) => atoms.find((atom) => atom.meta.field === field && isFact(atom)));
    const first = cells.find(Boolean);
    return first && drawRow(first.meta.label ?? field, cells, host);
  });
  const buttons = children.map(({ atoms }) => atoms.filter((atom) => atom.type === "button"));
  const actions = buttons.map((own) =>
    el("td", {}, el("div", { class: "row" }, ...own.map((atom) => drawAtom(atom, host)))),
  );
  const table = el(
    "table",
    {},
    el("caption", {}, "The rows that differ are marked."),
    el("thead", {}, el("tr", {}, el("td"), ...heads)),
    el("tbody", {}, ...rows, buttons.flat().length > 0 && el("tr", {}, el("td"), ...actions)),
  );
  table.style.setProperty("--columns", String(children.length));
  return [el("div", { class: "card flush", role: "group", "aria-label": "Comparison", tabindex: "0" }, table)];
}

function drawRow(label: string, cells: (Atom | undefined)[], host: Host): HTMLElement {
  const differs = new Set(cells.map((atom) => atom && wordsOf(atom))).size > 1;
  return el(
    "tr",
    { class: differs && "differs" },
    el("th", { scope: "row" }, label),
    ...cells.map((atom) => el("td", {}, atom ? drawAtom(atom, host) : el("span", { class: "muted" }, "Not given"))),
  );
}
