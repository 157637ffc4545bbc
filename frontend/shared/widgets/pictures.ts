import { el, icon } from "../dom";
import type { Atom, Widget } from "./types";

export const pictureOf = ({ atoms }: Widget) => atoms.find((atom) => atom.type === "image");

/** The placeholder stands in for a picture that is missing, may not be fetched, or fails to load. */
export function drawPicture(atom?: Atom): HTMLElement {
  const frame = el("div", { class: "atom-image", "data-size": atom?.meta.size ?? "medium" });
  const placeholder = el("span", { class: "placeholder", role: "img", "aria-label": "No picture" }, icon("photo"));
  const src = addressIn(atom?.value);
  const image = src && el("img", { class: "picture", alt: "", loading: "lazy", referrerpolicy: "no-referrer", src });
  if (image) image.addEventListener("error", () => image.replaceWith(placeholder));
  frame.append(image || placeholder);
  return frame;
}

/** A request to this site carries the user's cookies, so here only static files are fetched. */
function addressIn(value: unknown): string | undefined {
  if (typeof value !== "string" || !/^(https?:\/\/|\/static\/)/i.test(value)) return undefined;
  if (!URL.canParse(value, location.href)) return undefined;
  const url = new URL(value, location.href);
  return url.origin !== location.origin || url.pathname.startsWith("/static/") ? url.href : undefined;
}
