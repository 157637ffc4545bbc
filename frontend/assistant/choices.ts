/** The sources, tools and prompts that go with each question. The browser remembers what differs from the defaults. */

import { get, post } from "../shared/api";
import { onSubmit } from "../shared/busy";
import { type Child, el, find, findAll } from "../shared/dom";
import { count } from "../shared/words";
import { deleteButton } from "./deleting";
import type { Question } from "./frames";

interface Options {
  has_model: boolean;
  switched_off: boolean;
  tools: { name: string; description: string; changes: boolean }[];
  sources: { id: string; title: string }[];
  prompts: { id: string; name: string; content: string }[];
  problems: string[];
  default_steps: number;
  max_steps: number;
}

const USUAL_SOURCES: Record<string, string> = {
  guides: "The guide of the lab that is open, or else those of all your labs.",
  commands: "Every console command, with its help.",
  documents: "Your uploads, and the course material of your classes.",
};

export class Choices {
  private options: Options | undefined;
  private readonly ticked: Record<string, boolean>;
  private readonly agent = find("#agent-mode");
  private readonly steps = find<HTMLInputElement>("#agent-steps");
  private readonly notice = find("#prompt-problem");

  constructor(
    private readonly root: HTMLElement,
    private readonly storageKey = `assistant:${root.dataset.user}`,
  ) {
    this.ticked = JSON.parse(localStorage.getItem(storageKey) ?? "{}");
    this.agent.ariaPressed = sessionStorage.getItem(storageKey) ?? "false";
    this.agent.addEventListener("click", () => {
      this.agent.ariaPressed = String(this.agent.ariaPressed !== "true");
      sessionStorage.setItem(storageKey, this.agent.ariaPressed);
    });
    this.steps.addEventListener("change", () => {
      const within = Math.min(Math.max(Math.round(this.steps.valueAsNumber) || 1, 1), Number(this.steps.max));
      this.steps.valueAsNumber = within;
    });
    find("#all-tools").addEventListener("click", () => this.tick(findAll("#tool-list input"), true));
    find("#no-tools").addEventListener("click", () => this.tick(findAll("#tool-list input"), false));
    const form = find<HTMLFormElement>("#new-prompt");
    onSubmit(form, this.notice, () => this.addPrompt(form));
  }

  get selection(): Omit<Question, "content"> {
    const selected_data_sources = chosen("source");
    if (!this.options?.has_model) return { selected_data_sources };
    const agent = this.agent.ariaPressed === "true" && { agent_mode: true, agent_max_steps: this.steps.valueAsNumber };
    return { selected_data_sources, selected_tools: chosen("tool"), selected_prompts: chosen("prompt"), ...agent };
  }

  nameOfFile(id: string): string {
    return this.options?.sources.find((source) => source.id === id)?.title ?? "A deleted file";
  }

  async load(): Promise<void> {
    const options = await get<Options>(`/api/assistant/options?attempt_id=${this.root.dataset.attempt}`);
    this.options = options;
    this.root.classList.toggle("switched-off", options.switched_off);
    for (const part of findAll("[data-needs-model]")) part.hidden = !options.has_model;
    find("#keyless").hidden = options.has_model;
    Object.assign(find("#tool-problems"), {
      textContent: options.problems.join("\n"),
      hidden: !options.problems.length,
    });
    Object.assign(this.steps, { max: options.max_steps, value: this.steps.value || options.default_steps });
    this.draw(options);
    this.summarise();
  }

  private draw({ sources, tools, prompts }: Options): void {
    find("#source-list").replaceChildren(
      ...sources.map(({ id, title }) => this.row("source", id, id in USUAL_SOURCES, title, USUAL_SOURCES[id])),
    );
    find("#tool-list").replaceChildren(
      ...tools.map(({ name, description, changes }) => {
        const badge = changes && el("span", { class: "badge warn" }, "Asks first");
        return this.row("tool", name, true, name, description, badge);
      }),
    );
    find("#prompt-list").replaceChildren(
      ...prompts.map(({ id, name, content }) => {
        const button = deleteButton(name, `/api/prompts/${id}`, this.notice, () => this.load());
        return this.row("prompt", id, false, name, content, button);
      }),
    );
  }

  private row(kind: string, value: string, usually: boolean, name: string, help = "", extra?: Child): HTMLElement {
    const box = el("input", {
      type: "checkbox",
      name: kind,
      value,
      checked: this.ticked[`${kind}:${value}`] ?? usually,
    });
    box.addEventListener("change", () => this.tick([box], box.checked));
    const words = el("span", {}, name, el("span", { class: "help", title: help }, help));
    return el("li", {}, el("label", { class: "check" }, box, words), extra);
  }

  private tick(boxes: HTMLInputElement[], isTicked: boolean): void {
    for (const box of boxes) box.checked = this.ticked[`${box.name}:${box.value}`] = isTicked;
    localStorage.setItem(this.storageKey, JSON.stringify(this.ticked));
    this.summarise();
  }

  private summarise(): void {
    const kinds = this.options?.has_model ? ["source", "tool", "prompt"] : ["source"];
    const counts = kinds.flatMap((kind) => {
      const { length } = chosen(kind);
      return length || kind === "source" ? count(length, kind) : [];
    });
    find("#chosen").textContent = counts.join(", ");
  }

  private async addPrompt(form: HTMLFormElement): Promise<void> {
    const { id } = await post<{ id: string }>("/api/prompts", Object.fromEntries(new FormData(form)));
    form.reset();
    await this.load();
    this.tick(findAll(`#prompt-list [value="${id}"]`), true);
  }
}

function chosen(kind: string): string[] {
  return findAll<HTMLInputElement>(`#${kind}-list input:checked`).map((box) => box.value);
}
