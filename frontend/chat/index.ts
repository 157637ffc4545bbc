/** The page is drawn from the API alone, so a reload or a second tab shows the same. */

import "./chat.css";
import "./plan.css";
import { type ApiError, get, post } from "../shared/api";
import { onPress, whileBusy } from "../shared/busy";
import { keepColumns, sendOnEnter } from "../shared/composer";
import { enableDeleting } from "../shared/dialogs";
import { find, findAll } from "../shared/dom";
import { startLab } from "../shared/labs";
import { count } from "../shared/words";
import { BlueprintForm } from "./blueprint/form";
import { Conversation } from "./conversation";
import { Devices } from "./devices";
import { Poller } from "./poller";
import { drawRequirements, isMissed } from "./requirements";
import { drawSpec } from "./spec";
import { drawStages, proofSummary } from "./stages";
import { type Detail, type Phase, phaseOf, type Status } from "./status";

const PLACEHOLDERS: Record<Phase, string> = {
  asking: "Pick a choice, or answer in your own words",
  planning: "Add a detail",
  held: "Add a detail, or make the lab",
  generating: "You can ask for a change once the lab is made",
  completed: "Ask for a change, such as “make it 5 routers”",
  failed: "Say what to change",
};

const lab = find("#chat").dataset.lab ?? "";
const api = `/api/labs/${lab}`;
const box = find<HTMLTextAreaElement>("#message");
const sendButton = find<HTMLButtonElement>("#send");
const problem = find("#problem");
const connection = find("#connection");
const sending = find("#sending");
const conversation = new Conversation(find("#messages"), send);
const devices = new Devices(`${api}/formation`, problem);
const poller = new Poller(`${api}/status`, receive, tellOfOutage);
const form = new BlueprintForm(`${api}/blueprint`, afterSaving);
const fitBox = keepColumns(box);

let latest: Status | undefined;
let isSending = false;

function receive(status: Status): void {
  const { messages } = status.conversation;
  const hasMoved = status.status !== latest?.status || messages.length > 0;
  const rowsChanged = JSON.stringify(status.requirements) !== JSON.stringify(latest?.requirements);
  const phaseChanged = !latest || phaseOf(status) !== phaseOf(latest);
  latest = status;
  connection.hidden = true;
  if (!hasMoved && !phaseChanged && !rowsChanged) return;
  if (messages.some((message) => message.role === "user")) sending.hidden = true;
  conversation.add(messages);
  showPlan(status);
  showRequirements(status);
  showControls();
  if (phaseChanged || phaseOf(status) !== "generating") form.refresh(status.status === "completed");
  devices.show(status.status === "completed");
  if (phaseChanged || isAtRest()) showDetail().then(scrollToEnd);
}

function showPlan(status: Status): void {
  document.title = `${status.title} · Vector Labs`;
  for (const heading of findAll("[data-title]")) heading.textContent = status.title;
  find("#summary").textContent = status.progress.validation_result ? proofSummary(status) : "";
  find("#error").textContent = status.error;
  find("#stages").replaceChildren(...drawStages(status));
  if (status.progress.exercise_spec) find("#spec").replaceChildren(...drawSpec(status.progress.exercise_spec));
}

function showRequirements({ requirements, verdict }: Status): void {
  const missed = requirements.filter(isMissed).length;
  const shown = verdict === "passed" && missed ? "missed" : verdict;
  for (const badge of findAll("[data-verdict]")) badge.hidden = badge.dataset.verdict !== shown;
  for (const words of findAll("[data-missed]")) words.textContent = count(missed, "requirement");
  find("#missed").hidden = !missed;
  find("#missed-count").hidden = !missed;
  find("#missed-count").textContent = `${missed} missed`;
  find("#requirement-rows").replaceChildren(...drawRequirements(requirements));
}

async function afterSaving(hasStarted: boolean): Promise<void> {
  await poller.refresh();
  if (hasStarted) find("#chat").scrollIntoView();
  if (hasStarted) openTab("progress");
}

function openTab(panel: string): void {
  find(`[role=tab][aria-controls=${panel}]`).click();
}

function showControls(): void {
  if (!latest) return;
  const phase = isSending ? "planning" : phaseOf(latest);
  conversation.offerChoices(phase === "asking");
  find("#thinking").hidden = phase !== "planning";
  find("#skip").hidden = phase !== "asking";
  find("#cancel").hidden = phase !== "planning" && phase !== "generating";
  find("#held").hidden = phase !== "held";
  find("#result").hidden = phase !== "completed";
  find("#stopped").hidden = phase !== "failed";
  find("#retry").hidden = !latest.progress.exercise_spec;
  find("#messages").classList.toggle("working", phase === "generating");
  sendButton.disabled = phase === "generating";
  box.placeholder = PLACEHOLDERS[phase];
  scrollToEnd();
}

function scrollToEnd(): void {
  const scroller = find("#scroller");
  scroller.scrollTop = scroller.scrollHeight;
}

const isAtRest = () => latest?.status === "completed" || latest?.status === "failed";

/** What the status does not say: whether there is a revision to open, and whether the draft has changed since. */
async function showDetail(): Promise<void> {
  const detail = await get<Detail>(api).catch(() => undefined);
  const current = detail?.revisions.find((revision) => revision.is_current);
  const draft = isAtRest() ? detail?.draft : undefined;
  find("#earlier").hidden = !current;
  find("#undo").hidden = !current || current.number < 2;
  find("#current").hidden = !current || isAtRest();
  find("#current a").textContent = `Revision ${current?.number}`;
  find("#draft-changed").hidden = !draft?.changed;
  if (draft) find<HTMLAnchorElement>("#draft-changed a").href = `/editor/${draft.workflow_id}`;
}

function tellOfOutage(error: ApiError): void {
  const gone = error.status === 404 ? "This lab has been deleted." : error.message;
  connection.textContent = error.mayPass ? "The connection to the server is lost. Reconnecting…" : gone;
  connection.hidden = false;
}

/** Resolves to whether the server took the message. */
async function send(message: string): Promise<boolean> {
  let isTaken = false;
  await whileBusy(sendButton, problem, async () => {
    sending.textContent = message;
    sending.hidden = false;
    isSending = true;
    showControls();
    box.focus();
    try {
      await post(`${api}/chat`, { message });
      isTaken = true;
    } finally {
      await poller.refresh();
      sending.hidden = true;
      isSending = false;
      showControls();
    }
  });
  return isTaken;
}

find("#reply").addEventListener("submit", async (event) => {
  event.preventDefault();
  const message = box.value;
  if (sendButton.disabled || isSending || !message.trim()) return;
  box.value = "";
  fitBox();
  if (!(await send(message))) box.value = message + box.value;
  fitBox();
});
find("#skip").addEventListener("click", () => send("skip"));
find("#undo").addEventListener("click", () => send("undo"));
for (const button of findAll("[data-shows]")) {
  button.addEventListener("click", () => openTab(button.dataset.shows ?? ""));
}
onPress(find("#make-held"), problem, async () => {
  await form.make();
  if (!find("#form-problem").hidden) openTab("blueprint");
});
onPress(find("#drop"), problem, () => post(`${api}/cancel`).then(() => poller.refresh()));
onPress(find("#cancel"), problem, () => post(`${api}/cancel`).then(() => poller.refresh()));
onPress(find("#retry"), problem, () => post(`${api}/generate`).then(() => poller.refresh()));
onPress(find("#start"), problem, () => startLab(lab));
sendOnEnter(box);
enableDeleting(api, "/");
poller.refresh();
