/** What lies over each device: a button for the keyboard, a handle to link it by, its problems and who has it. */

import type { NodeSingular } from "cytoscape";
import { el, find, icon } from "../shared/dom";
import type { Canvas } from "./canvas";
import type { Problem } from "./problems";

export class Marks {
  private readonly marks = new Map<string, HTMLElement>();

  constructor(
    private readonly layer: HTMLElement,
    private readonly canvas: Canvas,
  ) {
    const { graph } = canvas;
    graph.on("add", "node", ({ target }) => this.add(target));
    graph.on("remove", "node", ({ target }) => {
      this.marks.get(target.id())?.remove();
      this.marks.delete(target.id());
    });
    graph.on("render", () => this.place());
    graph.on("mouseover mouseout", "node", ({ target, type }) => {
      this.marks.get(target.id())?.classList.toggle("pointed", type === "mouseover");
    });
  }

  focus(id: string): void {
    this.marks.get(id)?.querySelector("button")?.focus();
  }

  showProblems(problemsOf: (id: string) => Problem[]): void {
    for (const [id, mark] of this.marks) {
      const [badge, problems] = [find(".trouble", mark), problemsOf(id)];
      badge.hidden = !problems.length;
      badge.textContent = String(problems.length);
      badge.title = problems.map((problem) => problem.message).join("\n");
      badge.classList.toggle(
        "mild",
        problems.every((problem) => problem.severity === "warning"),
      );
    }
  }

  showWatchers(watcherOf: (id: string) => { name: string; colour: string } | undefined): void {
    for (const [id, mark] of this.marks) {
      const watcher = watcherOf(id);
      find(".watcher", mark).hidden = !watcher;
      find(".watcher span", mark).textContent = watcher?.name ?? "";
      mark.style.setProperty("--person", watcher?.colour ?? null);
    }
  }

  private add(node: NodeSingular): void {
    const button = el("button", { type: "button" });
    button.addEventListener("click", () => this.canvas.select([node.id()]));
    button.addEventListener("focus", () => this.canvas.reveal(node.id()));
    const mark = el(
      "div",
      { class: "mark", "data-id": node.id() },
      button,
      el("span", { class: "watcher", hidden: true }, el("span")),
      el("span", { class: "trouble", hidden: true }),
      el("span", { class: "handle", title: "Drag to another device to link them" }, icon("plus")),
    );
    this.marks.set(node.id(), this.layer.appendChild(mark));
  }

  private place(): void {
    for (const [id, mark] of this.marks) {
      const node = this.canvas.graph.$id(id);
      const [{ x, y }, width, height] = [node.renderedPosition(), node.renderedWidth(), node.renderedHeight()];
      Object.assign(mark.style, {
        translate: `${x - width / 2}px ${y - height / 2}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      mark.classList.toggle("selected", node.selected());
      Object.assign(find("button", mark), { ariaLabel: node.data("name"), ariaPressed: String(node.selected()) });
    }
  }
}
