/** The server lints the draft. Its findings are shown on the devices and links, and in a list. */

import { el, find, icon } from "../shared/dom";
import { count } from "../shared/words";
import type { Canvas } from "./canvas";
import type { Marks } from "./marks";

export interface Problem {
  message: string;
  severity: "error" | "warning";
  nodeId?: string | null;
  connectionId?: string | null;
}

const isError = (problem: Problem) => problem.severity !== "warning";

export class Problems {
  private all: Problem[] = [];

  constructor(
    private readonly canvas: Canvas,
    private readonly marks: Marks,
    private readonly open: (id: string) => void,
  ) {}

  about(id: string): Problem[] {
    return this.all.filter((each) => each.nodeId === id || each.connectionId === id);
  }

  show(problems: Problem[]): void {
    const isSame = JSON.stringify(problems) === JSON.stringify(this.all);
    this.all = problems;
    this.marks.showProblems((id) => this.about(id));
    for (const drawn of this.canvas.graph.elements().toArray()) {
      drawn.toggleClass("troubled", this.about(drawn.id()).some(isError));
    }
    if (isSame) return;
    const worstFirst = problems.toSorted((one, other) => Number(isError(other)) - Number(isError(one)));
    find("#problems").hidden = !problems.length;
    find("#problems").classList.toggle("mild", !problems.some(isError));
    find("#problems summary").textContent = count(problems.length, "problem");
    find("#problems ul").replaceChildren(...worstFirst.map((problem) => this.entry(problem)));
  }

  private entry({ message, severity, nodeId, connectionId }: Problem): HTMLElement {
    const button = el("button", { type: "button", class: severity }, icon("warning"), message);
    const id = connectionId ?? nodeId;
    if (id) button.addEventListener("click", () => this.open(id));
    return el("li", {}, button);
  }
}
