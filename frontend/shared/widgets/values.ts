/** An atom's value as words, in the reader's locale. */

import type { Atom, Widget } from "./types";

const PLAIN: Intl.NumberFormatOptions = { useGrouping: "min2", maximumFractionDigits: 6 };

export function wordsOf({ type, value, meta }: Atom): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "number") return String(value);
  return value.toLocaleString(undefined, optionsFor(type === "price" ? { format: "currency", ...meta } : meta));
}

function optionsFor({ format, currency }: Atom["meta"]): Intl.NumberFormatOptions {
  if (format === "percent") return { style: "unit", unit: "percent", maximumFractionDigits: 2 };
  const money: Intl.NumberFormatOptions = currency?.match(/^[A-Z]{3}$/) ? { style: "currency", currency } : {};
  if (format === "compact") return { ...money, notation: "compact", maximumFractionDigits: 1 };
  if (format !== "currency") return PLAIN;
  return { ...money, minimumFractionDigits: 2, maximumFractionDigits: 4, trailingZeroDisplay: "stripIfInteger" };
}

export const isHeading = (atom: Atom) => atom.meta.style === "heading";

export function nameOf({ atoms, priority }: Widget): string {
  const name = atoms.find(isHeading) ?? atoms.find((atom) => atom.meta.field === "name");
  return name ? wordsOf(name) : `Result ${priority + 1}`;
}
