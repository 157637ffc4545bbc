import { find, findAll } from "../shared/dom";

/** `data-open="id"` opens that dialog, and `data-close` closes the one it is in. */
export function enableDialogs(): void {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const opener = target.closest<HTMLElement>("[data-open]");
    if (opener) find<HTMLDialogElement>(`#${opener.dataset.open}`).showModal();
    target.closest("[data-close]")?.closest("dialog")?.close();
  });
}

/** A `details.menu` closes on Escape, on a choice, and on a click elsewhere. */
export function enableMenus(): void {
  const openMenus = () => findAll<HTMLDetailsElement>("details.menu[open]");
  document.addEventListener("click", (event) => {
    for (const menu of openMenus()) menu.open = event.composedPath().includes(find("summary", menu));
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    for (const menu of openMenus()) {
      menu.open = false;
      find("summary", menu).focus();
    }
  });
}
