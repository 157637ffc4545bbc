import { find } from "../shared/dom";
import { drawFormation, drawWidget, type Formation, type Host, type Widget } from "../shared/widgets";
import { Picks } from "./picks";
import type { Reply } from "./reply";

const PAGING = ["previous page", "next page"];

/** A finished query: what was understood, the results, the follow-ups, and what made them. */
export class Answer {
  private readonly results = find("#results");
  private readonly picks: Picks;

  constructor(private readonly host: Host & { ask: (query: string) => void }) {
    this.picks = new Picks(this.results, host.ask);
  }

  show(reply: Reply, formation: Formation): void {
    const { widgets, meta } = formation;
    const cards = widgets.flatMap((widget) => (widget.children.length ? widget.children : [widget]));
    const control = cards.length > 1 ? (card: Widget) => this.picks.boxFor(card) : undefined;
    const hadFocus = document.activeElement?.closest("#answer, #examples");

    find("#asked").textContent = reply.delta?.trigger ?? "";
    find("#notices").textContent = reply.notices.join(" ");
    find("#notices").hidden = !reply.notices.length;
    find("#summary").replaceChildren(meta.summary ? drawWidget(meta.summary, this.host) : "");
    this.showReplies("#replies", meta.replies, (query) => !PAGING.includes(query));
    this.showReplies("#pages", meta.replies, (query) => PAGING.includes(query));
    this.results.replaceChildren(widgets.length ? drawFormation(formation, { ...this.host, control }) : "");
    this.picks.show();
    find("#nothing").hidden = widgets.length > 0;
    find("#made-by").textContent = credit(reply);
    this.reveal(true);

    // The button that was pressed is gone, and the keyboard's place would go with it.
    if (hadFocus) find("#asked").focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }

  reveal(isShown: boolean): void {
    find("#answer").hidden = !isShown;
    find("#examples").hidden = isShown;
  }

  private showReplies(place: string, replies: Widget | null, belongs: (query: string) => boolean): void {
    const atoms = replies?.atoms.filter(({ meta }) => belongs(meta.query ?? "")) ?? [];
    find(place).replaceChildren(replies && atoms.length ? drawWidget({ ...replies, atoms }, this.host) : "");
    find(place).hidden = !atoms.length;
  }
}

function credit({ made_by, total_ms }: Reply): string {
  return `Made by ${made_by === "built-in" ? "the built-in rules" : made_by} in ${total_ms.toLocaleString()} ms`;
}
