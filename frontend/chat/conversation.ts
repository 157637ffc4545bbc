import { el, findAll } from "../shared/dom";
import { drawUserMessage } from "./handout";
import type { Message } from "./status";

/** The messages so far. Only the choices of the last one can be clicked. */
export class Conversation {
  constructor(
    private readonly log: HTMLElement,
    private readonly choose: (choice: string) => void,
  ) {}

  add(messages: Message[]): void {
    this.log.append(...messages.map((message) => this.draw(message)));
  }

  offerChoices(isOpen: boolean): void {
    for (const choices of findAll<HTMLFieldSetElement>("fieldset", this.log)) {
      choices.disabled = !isOpen || choices.parentElement !== this.log.lastElementChild;
    }
  }

  private draw({ role, kind, content, choices, changes }: Message): HTMLElement {
    if (role === "user") return drawUserMessage(content);
    if (changes?.length) return drawChanges(content, changes);
    if (!choices?.length) return el("p", { class: `message ${kind === "progress" ? kind : role}` }, content);
    // A question's text lists its choices, for clients that have no buttons. Here the buttons stand for those lines.
    const lines = content.split("\n");
    const listed = choices.map((choice) => lines.findLastIndex((line) => isListing(line, choice)));
    const question = listed.includes(-1) ? lines : lines.slice(0, Math.min(...listed));
    const buttons = choices.map((choice, index) => this.button(choice, lines[listed[index] ?? -1] ?? choice));
    return el(
      "div",
      { class: "message assistant" },
      question.join("\n"),
      el("fieldset", { class: "choices", "aria-label": "Choices" }, ...buttons),
    );
  }

  private button(choice: string, line: string): HTMLElement {
    const [, number, rest = line] = line.match(/^(\d+)\. (.*)/) ?? [];
    const remark = rest
      .slice(rest.indexOf(choice) + choice.length)
      .replace(/[()]/g, "")
      .trim();
    const button = el(
      "button",
      { type: "button" },
      number && el("span", { class: "ordinal" }, number),
      el("span", {}, choice),
      remark && el("span", { class: "badge" }, remark),
    );
    button.addEventListener("click", () => this.choose(choice));
    return button;
  }
}

/** The text lists the changes too, for clients that show only text. */
function drawChanges(content: string, changes: string[]): HTMLElement {
  const rest = content.split("\n").filter((line) => !changes.includes(line.replace(/^- /, "")));
  const items = changes.map((change) => el("li", {}, change));
  const list = el("ul", { class: "changes", "aria-label": "Changes" }, ...items);
  return el("div", { class: "message assistant" }, rest.join("\n"), list);
}

function isListing(line: string, choice: string): boolean {
  const item = line.replace(/^(\d+\.|-) /, "");
  return item !== line && (item === choice || item.startsWith(`${choice} (`));
}
