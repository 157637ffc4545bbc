import "./lab.css";
import { post } from "../shared/api";
import { leaveFor, onPress } from "../shared/busy";
import { enableDeleting } from "../shared/dialogs";
import { el, find, findAll } from "../shared/dom";
import { startLab } from "../shared/labs";

const lab = find("#lab").dataset.lab ?? "";
const problem = find("#problem");

/** Buttons rather than links, because the address's fragment names the open tab. */
function listHeadings(article: HTMLElement): void {
  const entries = findAll("h2", article).map((heading) => {
    const entry = el("button", { type: "button" }, heading.textContent);
    heading.tabIndex = -1;
    entry.addEventListener("click", () => {
      heading.scrollIntoView();
      heading.focus({ preventScroll: true });
    });
    return el("li", {}, entry);
  });
  article.nextElementSibling?.append(el("ul", {}, ...entries));
}

/** Shows the new current revision, with the list that says what it changed. */
async function goBack(route: string, body?: object): Promise<void> {
  await post(`/api/labs/${lab}/${route}`, body);
  history.replaceState(null, "", `/labs/${lab}#revisions`);
  location.reload();
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

onPress(document.querySelector("#start"), problem, () => startLab(lab));
onPress(document.querySelector("#regenerate"), problem, async () => {
  await post(`/api/labs/${lab}/generate`);
  await leaveFor(`/labs/${lab}/chat`);
});
onPress(document.querySelector("#undo"), problem, () => goBack("chat", { message: "undo" }));
for (const button of findAll("[data-restore]")) {
  onPress(button, problem, () => goBack(`revisions/${button.dataset.restore}/restore`));
}
enableDeleting(`/api/labs/${lab}`, "/");
findAll(".document").forEach(listHeadings);
