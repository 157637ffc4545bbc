import { reasonOf } from "./api";
import { find } from "./dom";

/** Runs a button's action: the button spins meanwhile, and a failure is told in `notice`. */
export async function whileBusy(button: Element, notice: HTMLElement, action: () => Promise<unknown>): Promise<void> {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  notice.hidden = true;
  try {
    await action();
  } catch (error) {
    notice.textContent = reasonOf(error);
    notice.hidden = false;
    notice.scrollIntoView({ block: "nearest" });
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/** `whileBusy` at each click. A button that the template left out is passed over. */
export function onPress(button: Element | null, notice: HTMLElement, action: () => Promise<unknown>): void {
  button?.addEventListener("click", () => whileBusy(button, notice, action));
}

/** `whileBusy` on the form's submit button, in place of the browser's own sending. */
export function onSubmit(form: HTMLElement, notice: HTMLElement, action: () => Promise<unknown>): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(find("button:not([type=button])", form), notice, action);
  });
}

/** Goes to another page. It resolves only if the user comes back, so a second click meanwhile does nothing. */
export function leaveFor(url: string): Promise<void> {
  location.assign(url);
  return new Promise((resolve) => addEventListener("pageshow", () => resolve(), { once: true }));
}
