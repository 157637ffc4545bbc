import "./lab.css";
import { post } from "../shared/api";
import { leaveFor, whileBusy } from "../shared/busy";
import { el, find, findAll } from "../shared/dom";
import { enableDeleting, startLab } from "../shared/labs";

const lab = find("#lab").dataset.lab ?? "";

function onClick(selector: string, action: () => Promise<void>): void {
  const button = document.querySelector<HTMLElement>(selector);
  button?.addEventListener("click", () => whileBusy(button, find("#problem"), action));
}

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

onClick("#start", () => startLab(lab));
onClick("#regenerate", async () => {
  await post(`/api/labs/${lab}/generate`);
  await leaveFor(`/labs/${lab}/chat`);
});
enableDeleting(lab);
findAll(".document").forEach(listHeadings);
