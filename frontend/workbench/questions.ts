/** The guide's questions. An answer is saved when it is left, and before the work is checked. */

import { post, reasonOf } from "../shared/api";
import { find, findAll } from "../shared/dom";

export class Questions {
  private readonly forms = findAll<HTMLFormElement>("form[data-question]");
  private readonly saved = new Map(this.forms.map((form) => [form, answerAsServed(form)]));
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly api: string,
    private readonly refresh: (selector: string) => Promise<void>,
  ) {
    for (const form of this.forms) {
      // The form shows its own failure.
      const save = () => this.save(form).catch(() => undefined);
      form.addEventListener("change", save);
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        save();
      });
    }
    addEventListener("beforeunload", (event) => {
      if (this.forms.some((form) => answerIn(form) !== this.saved.get(form))) event.preventDefault();
    });
  }

  async saveAll(): Promise<void> {
    for (const form of this.forms) await this.save(form);
  }

  /** One at a time, so that an earlier answer never overtakes a later one. */
  private save(form: HTMLFormElement): Promise<void> {
    const sent = this.queue.then(() => this.send(form));
    this.queue = sent.catch(() => undefined);
    return sent;
  }

  private async send(form: HTMLFormElement): Promise<void> {
    const { question } = form.dataset;
    const answer = answerIn(form);
    const notice = find("[role=alert]", form);
    notice.hidden = true;
    if (answer === this.saved.get(form)) return;
    try {
      await post(`${this.api}/answers`, { question, answer });
    } catch (error) {
      Object.assign(notice, { textContent: `Not saved. ${reasonOf(error)}`, hidden: false });
      throw error;
    }
    this.saved.set(form, answer);
    await this.refresh(`#question-mark-${question}`);
  }
}

/** Not what is in it now: something may have been typed before this script ran, or put back by the browser. */
function answerAsServed(form: HTMLFormElement): string {
  const copy = form.cloneNode(true) as HTMLFormElement;
  copy.reset();
  return answerIn(copy);
}

function answerIn(form: HTMLFormElement): string {
  return String(new FormData(form).get("answer") ?? "");
}
