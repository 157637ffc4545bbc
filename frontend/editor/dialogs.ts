/** Publishing and sharing the draft at `url`. */

import { get, post, remove } from "../shared/api";
import { leaveFor, onPress, onSubmit } from "../shared/busy";
import { sendOnEnter } from "../shared/composer";
import { el, find } from "../shared/dom";
import type { Connection } from "./connection";

interface Collaborator {
  username: string;
  name: string;
}

export function enablePublishing(url: string, connection: Connection): void {
  const dialog = find("#publish-dialog");
  const prompt = find<HTMLTextAreaElement>("#publish-prompt");
  sendOnEnter(prompt);
  onSubmit(find("form", dialog), find(".notice", dialog), async () => {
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
    onPress(button, notice, () => remove(`${url}/collaborators/${encodeURIComponent(username)}`).then(load));
    return el("li", { class: "row spread" }, name, "owned" in dialog.dataset && button);
  }

  onPress(document.querySelector("[data-open=share-dialog]"), notice, load);
  onSubmit(find("form", dialog), notice, async () => {
    show(await post(`${url}/collaborators`, { username: box.value }));
    box.value = "";
  });
}
