/**
 * A `form[data-api]` sends its fields to its action as JSON, with that method, and the page is then read again.
 * `data-confirm` asks first. `data-follow` goes to the reply's page instead, `data-done` says that it worked,
 * and `data-secret` names a field of the reply to show once.
 */

import { request } from "../shared/api";
import { whileBusy } from "../shared/busy";
import { answerTo } from "../shared/dialogs";
import { find, findAll } from "../shared/dom";

type Reply = { links?: { page?: string }; token?: string; password?: string } | undefined;

export function enableForms(): void {
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !form.dataset.api) return;
    event.preventDefault();
    const button = event.submitter ?? find<HTMLElement>("button:not([type=button])", form);
    if (form.dataset.confirm && !(await confirmed(form.dataset.confirm, button.textContent ?? ""))) return;
    const notice = form.querySelector<HTMLElement>("[role=alert]") ?? find("#refusal");
    await whileBusy(button, notice, () => send(form));
  });
}

async function send(form: HTMLFormElement): Promise<void> {
  const { api = "POST", follow, done, secret, about = "" } = form.dataset;
  const url = form.querySelector<HTMLSelectElement>("select[data-action]")?.value ?? form.action;
  const status = form.querySelector<HTMLElement>("[role=status]");
  if (status) status.hidden = true;
  const reply = await request<Reply>(api, url, fieldsOf(form));
  if (secret === "token" || secret === "password") await showOnce(about, reply?.[secret] ?? "");
  if (done && status) {
    form.reset();
    Object.assign(status, { textContent: done, hidden: false });
  } else if (follow === undefined) {
    location.reload();
  } else {
    // The reply's link is absolute, and a proxy may have given the server another name for itself.
    location.assign(follow || new URL(reply?.links?.page ?? location.href).pathname);
  }
}

function fieldsOf(form: HTMLFormElement): object {
  return Object.fromEntries(findAll<HTMLInputElement>("[name]", form).map((input) => [input.name, contentOf(input)]));
}

function contentOf(input: HTMLInputElement): string | boolean | null {
  if (input.type === "checkbox") return input.checked;
  if (input.type === "datetime-local") return input.value ? new Date(input.value).toISOString() : null;
  return input.value;
}

async function confirmed(question: string, action: string): Promise<boolean> {
  find("#confirm-question").textContent = question;
  find("#confirm-yes").textContent = action.trim();
  return (await answerTo("#confirm")) === "yes";
}

async function showOnce(about: string, secret: string): Promise<void> {
  find("#secret-about").textContent = about;
  find("#secret-value").textContent = secret;
  await answerTo("#secret");
}
