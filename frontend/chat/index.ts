/** The page is drawn from the API alone, so a reload or a second tab shows the same. */

import "./chat.css";
import "./plan.css";
import { type ApiError, get, post } from "../shared/api";
import { onPress, whileBusy } from "../shared/busy";
import { sendOnEnter } from "../shared/composer";
import { enableDeleting } from "../shared/dialogs";
import { find, findAll } from "../shared/dom";
import { startLab } from "../shared/labs";
import { Conversation } from "./conversation";
import { Devices } from "./devices";
import { Poller } from "./poller";
import { drawSpec } from "./spec";
import { drawStages, proofSummary } from "./stages";
import { type Detail, type Phase, phaseOf, type Status } from "./status";

const PLACEHOLDERS: Record<Phase, string> = {
  asking: "Pick a choice, or answer in your own words",
  planning: "Add a detail",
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

let latest: Status | undefined;
let isSending = false;

function receive(status: Status): void {
  const { messages } = status.conversation;
  const hasMoved = status.status !== latest?.status || messages.length > 0;
  const phaseChanged = !latest || phaseOf(status) !== phaseOf(latest);
  latest = status;
  connection.hidden = true;
  if (!hasMoved && !phaseChanged) return;
  if (messages.some((message) => message.role === "user")) sending.hidden = true;
  conversation.add(messages);
  showPlan(status);
  showControls();
  devices.show(status.status === "completed").then(scrollToEnd);
  showDetail().then(scrollToEnd);
}

function showPlan(status: Status): void {
  document.title = `${status.title} · Vector Labs`;
  for (const heading of findAll("[data-title]")) heading.textContent = status.title;
  for (const badge of findAll("[data-verdict]")) badge.hidden = badge.dataset.verdict !== status.verdict;
  find("#summary").textContent = status.progress.validation_result ? proofSummary(status) : "";
  find("#error").textContent = status.error;
  find("#stages").replaceChildren(...drawStages(status));
  if (status.progress.exercise_spec) find("#spec").replaceChildren(...drawSpec(status.progress.exercise_spec));
}

function showControls(): void {
  if (!latest) return;
  const phase = isSending ? "planning" : phaseOf(latest);
  conversation.offerChoices(phase === "asking");
  find("#thinking").hidden = phase !== "planning";
  find("#skip").hidden = phase !== "asking";
  find("#cancel").hidden = phase !== "planning" && phase !== "generating";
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
  const detail = isAtRest() ? await get<Detail>(api).catch(() => undefined) : undefined;
  const draft = isAtRest() ? detail?.draft : undefined;
  find("#earlier").hidden = !detail?.revisions.length;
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
  if (!(await send(message))) box.value = message + box.value;
});
find("#skip").addEventListener("click", () => send("skip"));
onPress(find("#cancel"), problem, () => post(`${api}/cancel`).then(() => poller.refresh()));
onPress(find("#retry"), problem, () => post(`${api}/generate`).then(() => poller.refresh()));
onPress(find("#start"), problem, () => startLab(lab));
sendOnEnter(box);
enableDeleting(api, "/");
poller.refresh();
