/** A page's content is hidden until its scripts have run. Before that, a press is lost or sends a bare form. */

export function hideContent(): void {
  document.documentElement.toggleAttribute("data-loading", true);
}

export function showContent(): void {
  document.documentElement.removeAttribute("data-loading");
  // The browser passes over an autofocus field that is hidden.
  if (document.activeElement === document.body) {
    document.querySelector<HTMLElement>("[autofocus]:not(dialog *)")?.focus();
  }
}
