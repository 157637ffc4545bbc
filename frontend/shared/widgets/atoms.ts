import { el, icon } from "../dom";
import { drawButton } from "./buttons";
import { drawPicture } from "./pictures";
import type { Atom, AtomType, Host } from "./types";
import { isHeading, wordsOf } from "./values";

const STARS = 5;
/** The fields whose values explain themselves. Any other is shown with its label. */
const UNLABELLED = new Set("name description summary price brand category topics level kind status".split(" "));

const DRAWINGS: Record<AtomType, (atom: Atom, host: Host) => HTMLElement | undefined> = {
  text: (atom) => el(isHeading(atom) ? "h3" : "p", { class: `atom-text ${atom.meta.style ?? "body"}` }, wordsOf(atom)),
  number: drawNumber,
  price: drawNumber,
  image: drawPicture,
  rating: drawRating,
  badge: (atom) => el("span", { class: `atom-badge badge ${atom.meta.variant ?? ""}` }, wordsOf(atom)),
  button: drawButton,
};

/** The value alone, for where something else names it. */
export function drawAtom(atom: Atom, host: Host): HTMLElement | undefined {
  return DRAWINGS[atom.type](atom, host);
}

export function drawLabelled(atom: Atom, host: Host): HTMLElement | undefined {
  const { field, label } = atom.meta;
  const drawn = drawAtom(atom, host);
  if (!field || !label || UNLABELLED.has(field) || isHeading(atom)) return drawn;
  if (atom.type === "rating" && field === "rating") return drawn;
  if (atom.type !== "badge") return el("div", { class: "fact" }, el("span", {}, label), drawn);
  drawn?.prepend(`${label}: `);
  return drawn;
}

function drawNumber(atom: Atom): HTMLElement {
  const isPrice = atom.type === "price" || atom.meta.format === "currency";
  return el("p", { class: isPrice ? "atom-price" : "atom-number" }, wordsOf(atom));
}

function drawRating(atom: Atom): HTMLElement {
  const words = Number(atom.value).toLocaleString(undefined, { minimumFractionDigits: 1, maximumFractionDigits: 2 });
  const stars = Array.from({ length: STARS }, (_, index) => {
    const star = icon("star");
    star.style.setProperty("--filled", `${Math.min(Math.max(Number(atom.value) - index, 0), 1) * 100}%`);
    return star;
  });
  return el(
    "p",
    { class: "atom-rating", role: "img", "aria-label": `Rated ${words} out of ${STARS}` },
    ...stars,
    el("span", {}, words),
  );
}
