/** Uploading a lab, and following its import. */

import "./imports.css";
import { Poller } from "../chat/poller";
import { phaseOf, type Status } from "../chat/status";
import { post, request } from "../shared/api";
import { leaveFor, whileBusy } from "../shared/busy";
import { el, find, findAll } from "../shared/dom";
import { enableDeleting, startLab } from "../shared/labs";

async function upload(form: HTMLFormElement): Promise<void> {
  const body = new FormData(form);
  const limit = Number(form.dataset.mostBytes);
  for (const picker of findAll<HTMLInputElement>("[type=file]", form)) {
    const file = picker.files?.[0];
    if (!file) body.delete(picker.name);
    else if (file.size > limit)
      throw new Error(`${file.name} is over the limit of ${limit.toLocaleString("en")} bytes.`);
  }
  const { lab_id } = await request<{ lab_id: string }>("POST", form.action, body);
  await leaveFor(`/labs/${lab_id}/chat`);
}

function follow(lab: string): void {
  const problem = find("#problem");
  const updates = find("#updates");
  const actions = { "#start": () => startLab(lab), "#cancel": () => post(`/api/labs/${lab}/cancel`) };
  for (const [selector, action] of Object.entries(actions)) {
    const button = document.querySelector(selector);
    button?.addEventListener("click", () => whileBusy(button, problem, action));
  }
  enableDeleting(lab);
  if (!updates.hasAttribute("data-working")) return;

  const receive = (status: Status) => {
    problem.hidden = true;
    for (const { seq, content } of status.conversation.messages) {
      if (!updates.querySelector(`[data-seq="${seq}"]`)) updates.append(el("li", { "data-seq": String(seq) }, content));
    }
    if (phaseOf(status) !== "generating") location.reload();
  };
  new Poller(`/api/labs/${lab}/status`, receive, (error) => {
    problem.textContent = error.message;
    problem.hidden = false;
  }).refresh();
}

const form = document.querySelector<HTMLFormElement>("#upload");
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(find(".button.primary", form), find("[role=alert]", form), () => upload(form));
});
if (!form) follow(find("#import").dataset.lab ?? "");
