/** `#live` is read from the server again every few seconds, and replaced when it has changed. */

import { localiseTimes } from "./times";

const EVERY_MS = 3000;

export function keepFresh(): void {
  const live = document.getElementById("live");
  if (!live) return;
  let shown = "";

  async function refresh(region: HTMLElement): Promise<void> {
    const isInUse = () => document.querySelector("dialog[open], [aria-busy], details.menu[open], #live :focus-visible");
    if (document.hidden || isInUse()) return;
    const html = await (await fetch(location.href)).text();
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("live");
    if (!fresh || fresh.innerHTML === shown || isInUse()) return;
    shown = fresh.innerHTML;
    const scrolled = region.querySelector(".scores")?.scrollLeft ?? 0;
    localiseTimes(fresh);
    region.replaceChildren(...fresh.childNodes);
    region.querySelector(".scores")?.scrollTo({ left: scrolled });
  }

  // While the server is away the page keeps what it has, and tries again.
  const schedule = (): unknown => setTimeout(() => refresh(live).then(schedule, schedule), EVERY_MS);
  schedule();
}
