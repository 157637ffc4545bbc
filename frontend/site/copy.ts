/** `data-copy="id"` copies that element's text. Inside a `.code` block the id may be left out. */

const CONFIRM_MS = 1500;

export function enableCopying(): void {
  document.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>("[data-copy]") : null;
    if (!button) return;
    const source = document.getElementById(button.dataset.copy ?? "") ?? button.closest(".code")?.querySelector("pre");
    if (!source) return;
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.dataset.copied = "Copied";
    } catch {
      // A page served over plain HTTP to another machine has no clipboard.
      getSelection()?.selectAllChildren(source);
      button.dataset.copied = "Press Ctrl+C";
    }
    setTimeout(() => delete button.dataset.copied, CONFIRM_MS);
  });
}
