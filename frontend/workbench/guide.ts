/** The guide's side of the page: grading, hints and copying. The server renders all that it shows. */

import { post } from "../shared/api";
import { onPress, whileBusy } from "../shared/busy";
import { el, find, findAll, icon } from "../shared/dom";
import type { Memory } from "./memory";
import { Questions } from "./questions";

const GRADED = "[data-live]:not(.hint)";

export class Guide {
  private readonly guide = find("#guide");
  private readonly tasks = find("#tasks");
  private readonly check = find<HTMLButtonElement>("#check");
  private readonly error = find("#guide-error");
  private readonly questions: Questions;
  private refreshing: Promise<void> = Promise.resolve();

  constructor(
    private readonly api: string,
    memory: Memory,
  ) {
    findAll("pre:has(> .language-ios)", this.guide).forEach(addCopyButton);
    this.questions = new Questions(api, (selector) => this.refresh(selector));
    showLocalTimes(this.guide);
    onPress(this.check, this.error, () => this.grade());
    this.guide.addEventListener("click", (event) => {
      const target = event.target as Element;
      const [hint, pip] = [target.closest<HTMLElement>("[data-hint]"), target.closest(".pips a")];
      if (hint) whileBusy(hint, this.error, () => this.takeHint(hint.dataset.hint ?? ""));
      if (pip) {
        event.preventDefault();
        this.goTo(pip).focus({ preventScroll: true });
      }
    });
    this.tasks.scrollTo({ top: memory.get("scroll", 0), behavior: "instant" });
    this.tasks.addEventListener("scroll", () => memory.set("scroll", this.tasks.scrollTop));
  }

  allowChecking(isAllowed: boolean): void {
    this.check.disabled = !isAllowed;
  }

  /** The due date or the grades may have changed. If this fails the socket is lost too, and its return tries again. */
  catchUp(): void {
    this.refresh(GRADED).catch(() => undefined);
  }

  private async grade(): Promise<void> {
    await this.questions.saveAll();
    await post(`${this.api}/grade`);
    await this.refresh(GRADED);
    const firstFailed = this.guide.querySelector(".pips [data-outcome=failed]");
    // Someone who has gone back to a console meanwhile is reading the guide where it is.
    if (firstFailed && document.activeElement === this.check) this.goTo(firstFailed);
  }

  private async takeHint(task: string): Promise<void> {
    await post(`${this.api}/hint`, { task });
    await this.refresh(`#hint-${task}`);
    find(`#hint-${task}`).focus();
  }

  /** One at a time, so that an older copy never replaces a newer one. */
  private refresh(selector: string): Promise<void> {
    const done = this.refreshing.then(() => this.swapIn(selector));
    this.refreshing = done.catch(() => undefined);
    return done;
  }

  private async swapIn(selector: string): Promise<void> {
    const reply = await fetch(this.guide.dataset.source ?? "", { redirect: "error" }).catch(() => undefined);
    if (!reply?.ok) throw new Error("That was recorded, but cannot be shown. Reload the page.");
    const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
    showLocalTimes(fresh);
    for (const part of findAll(selector, fresh)) {
      const shown = find(`#${part.id}`);
      // Replacing what has not changed would lose the focus, and have a screen reader say it again.
      if (!shown.isEqualNode(part)) shown.replaceWith(part);
    }
  }

  private goTo(pip: Element): HTMLElement {
    const task = find(pip.getAttribute("href") ?? "");
    if (this.tasks.hidden) find("#tasks-tab").click();
    this.tasks.scrollTo({ top: task.offsetTop + task.clientTop });
    return task;
  }
}

function showLocalTimes(within: ParentNode): void {
  for (const time of findAll<HTMLTimeElement>("time", within)) {
    const moment = new Date(time.dateTime);
    const isToday = moment.toDateString() === new Date().toDateString();
    const day = isToday ? {} : ({ weekday: "short", day: "numeric", month: "short" } as const);
    time.textContent = moment.toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
  }
}

function addCopyButton(commands: HTMLElement): void {
  const block = el("div", { class: "code commands" });
  const attributes = { class: "button small", "data-copy": true, "aria-label": "Copy these commands" };
  commands.replaceWith(block);
  block.append(commands, el("button", attributes, icon("copy"), "Copy"));
}
