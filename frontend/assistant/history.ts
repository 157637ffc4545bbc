/** The list of stored conversations. */

import { get } from "../shared/api";
import { el, find } from "../shared/dom";
import { deleteButton } from "./deleting";

interface Summary {
  conversation_id: string;
  title: string;
  attempt_id: string | null;
  updated_at: string;
}

export class History {
  private readonly panel = find("#history");
  private readonly opener = find("#history-open");
  private summaries: Summary[] = [];
  private current: string | null = null;

  constructor(
    private readonly attempt: string | null,
    private readonly notice: HTMLElement,
    private readonly open: (id: string | null) => void,
  ) {
    this.opener.addEventListener("click", () => {
      this.panel.classList.add("shown");
      find("a, #history-close", this.panel).focus();
    });
    find("#history-close").addEventListener("click", () => this.leave());
    this.panel.addEventListener("keydown", (event) => event.key === "Escape" && this.leave());
  }

  get latest(): string | null {
    return this.summaries[0]?.conversation_id ?? null;
  }

  async load(): Promise<void> {
    this.summaries = await get(`/api/conversations?attempt_id=${this.attempt ?? ""}`);
    this.select(this.current);
  }

  select(id: string | null): void {
    this.current = id;
    const { title = "", attempt_id: attempt } = this.summaries.find((each) => each.conversation_id === id) ?? {};
    find("#conversation-title").textContent = id ? title : "New conversation";
    Object.assign(find("#conversation-lab"), { href: `/attempts/${attempt}`, hidden: !attempt || this.attempt });
    find("#conversations").replaceChildren(...this.summaries.map((summary) => this.draw(summary)));
    find("#no-conversations").hidden = this.summaries.length > 0;
  }

  private draw({ conversation_id: id, title, updated_at }: Summary): HTMLElement {
    const when = new Date(updated_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const attributes = { href: `/assistant?conversation=${id}`, "aria-current": id === this.current && "true", title };
    const link = el("a", attributes, el("span", {}, title), el("span", { class: "muted" }, when));
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.leave();
      this.open(id);
    });
    const deleted = () => {
      if (id === this.current) this.open(null);
      return this.load();
    };
    return el("li", {}, link, deleteButton(title, `/api/conversations/${id}`, this.notice, deleted));
  }

  private leave(): void {
    this.panel.classList.remove("shown");
    this.opener.focus();
  }
}
