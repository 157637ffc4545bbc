import { Poller } from "../chat/poller";
import { phaseOf, type Status } from "../chat/status";
import { post } from "../shared/api";
import { onPress } from "../shared/busy";
import { enableDeleting } from "../shared/dialogs";
import { el, find } from "../shared/dom";
import { startLab } from "../shared/labs";

/** Adds each update as it comes, and reloads the page when the import is over. */
export function follow(lab: string): void {
  const api = `/api/labs/${lab}`;
  const problem = find("#problem");
  const updates = find("#updates");
  onPress(document.querySelector("#start"), problem, () => startLab(lab));
  onPress(document.querySelector("#cancel"), problem, () => post(`${api}/cancel`));
  enableDeleting(api, "/");
  if (!updates.hasAttribute("data-working")) return;

  const receive = (status: Status) => {
    problem.hidden = true;
    for (const { seq, content } of status.conversation.messages) {
      if (!updates.querySelector(`[data-seq="${seq}"]`)) updates.append(el("li", { "data-seq": String(seq) }, content));
    }
    if (phaseOf(status) !== "generating") location.reload();
  };
  new Poller(`${api}/status`, receive, (error) => {
    problem.textContent = error.message;
    problem.hidden = false;
  }).refresh();
}
