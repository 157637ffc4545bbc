import { sendOnEnter } from "../shared/composer";
import { el, find, findAll } from "../shared/dom";
import { Answer } from "./answer";
import { Memory } from "./memory";
import { isOver, type Reply } from "./reply";
import { Session } from "./session";
import "./library.css";

const box = find<HTMLTextAreaElement>("#query");
const catalog = find<HTMLSelectElement>("#catalog");
const problem = find("#problem");
const memory = new Memory(find("#library").dataset.user ?? "");
const answer = new Answer({ notice: problem, ask });
const session = new Session(memory, { onReply, onError: (error) => fail(error.message) });

/** What was typed for the query under way, to give back if it fails. */
let typed = "";

function ask(query: string): void {
  showProgress(["Searching..."]);
  problem.hidden = true;
  session.ask(query);
}

function onReply(reply: Reply): void {
  if (!isOver(reply)) {
    showProgress(reply.messages);
  } else if (reply.status === "failed" || !reply.formation) {
    fail(reply.error ?? "That search could not be finished.");
  } else {
    const { type, tool } = reply.delta?.action ?? {};
    if (type === "search") memory.keep({ subject: tool === "search_products" ? reply.delta?.trigger : undefined });
    typed = "";
    showProgress([]);
    answer.show(reply, reply.formation);
  }
}

function fail(reason: string): void {
  showProgress([]);
  box.value ||= typed;
  problem.textContent = reason;
  problem.hidden = false;
  problem.scrollIntoView({ block: "nearest" });
}

/** With no messages, nothing is being waited for. */
function showProgress(messages: string[]): void {
  const progress = find("#progress");
  const isWaiting = messages.length > 0;
  find("#answer").setAttribute("aria-busy", String(isWaiting));
  if (progress.textContent === messages.join("")) return;
  const lines = messages.map((message) => el("span", {}, message));
  progress.replaceChildren(...(isWaiting ? [el("span", { class: "spinner" }), ...lines] : []));
}

find("#search").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!box.value.trim()) return;
  typed = box.value.trim();
  box.value = "";
  ask(typed);
});
for (const example of findAll("#examples button")) {
  example.addEventListener("click", () => ask(example.textContent ?? ""));
}
find("#restart").addEventListener("click", () => {
  session.end();
  showProgress([]);
  answer.reveal(false);
  problem.hidden = true;
  box.focus();
});
catalog.addEventListener("change", () => {
  const { subject } = memory.kept;
  memory.keep({ catalog: catalog.value || undefined });
  if (subject) ask(subject);
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === box || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  box.focus();
});
sendOnEnter(box);

// Another page may link here with a catalogue or a query. One that has since been deleted falls back to all.
const asked = new URLSearchParams(location.search);
history.replaceState(null, "", location.pathname);
const wanted = asked.get("catalog") ?? memory.kept.catalog;
catalog.value = [...catalog.options].find(({ value, text }) => wanted === value || wanted === text)?.value ?? "";
memory.keep({ catalog: catalog.value || undefined });
if (asked.has("catalog") || asked.has("q")) session.end();

const query = asked.get("q")?.trim();
if (query) {
  ask(query);
} else if (memory.kept.formation) {
  session.resume(memory.kept.formation);
}
