/** Publishing, sharing and deleting the draft at `url`. */

import { get, post, remove } from "../shared/api";
import { leaveFor, whileBusy } from "../shared/busy";
import { sendOnEnter } from "../shared/composer";
import { el, find } from "../shared/dom";
import type { Connection } from "./connection";

interface Collaborator {
  username: string;
  name: string;
}

function onSubmit(dialog: HTMLElement, action: () => Promise<void>): void {
  const form = find("form", dialog);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(find(".primary", form), find(".notice", dialog), action);
  });
}

export function enablePublishing(url: string, connection: Connection): void {
  const prompt = find<HTMLTextAreaElement>("#publish-prompt");
  sendOnEnter(prompt);
  onSubmit(find("#publish-dialog"), async () => {
    await connection.requireSaved();
    const lab = await post<{ lab_id: string }>(`${url}/publish`, { prompt: prompt.value });
    await leaveFor(`/labs/${lab.lab_id}/chat`);
  });
}

export function enableSharing(url: string): void {
  const dialog = find("#share-dialog");
  const [box, notice] = [find<HTMLInputElement>("input", dialog), find(".notice", dialog)];
  const show = (people: Collaborator[]) => find("#collaborators").replaceChildren(...people.map(rowOf));
  const load = async () => show(await get(`${url}/collaborators`));

  function rowOf({ username, name }: Collaborator): HTMLElement {
    const button = el("button", { type: "button", class: "button small", "aria-label": `Remove ${name}` }, "Remove");
    button.addEventListener("click", () =>
      whileBusy(button, notice, () => remove(`${url}/collaborators/${encodeURIComponent(username)}`).then(load)),
    );
    return el("li", { class: "row spread" }, name, "owned" in dialog.dataset && button);
  }

  const opener = document.querySelector("[data-open=share-dialog]");
  opener?.addEventListener("click", () => whileBusy(opener, notice, load));
  onSubmit(dialog, async () => {
    show(await post(`${url}/collaborators`, { username: box.value }));
    box.value = "";
  });
}

export function enableDeleting(url: string): void {
  const dialog = find("#delete-dialog");
  const button = find(".button.danger", dialog);
  button.addEventListener("click", () =>
    whileBusy(button, find(".notice", dialog), async () => {
      await remove(url);
      location.replace("/editor");
    }),
  );
}
