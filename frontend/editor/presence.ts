/** Who else has the draft open, where they point and what they have selected. */

import type { WebsocketProvider } from "y-websocket";
import { el, find } from "../shared/dom";
import type { Canvas } from "./canvas";
import type { Point } from "./draft";
import type { Marks } from "./marks";

const COLOURS = ["#c2410c", "#7c3aed", "#be185d", "#0e7490", "#4d7c0f", "#a16207"];
const POINTER_INTERVAL_MS = 100;
const LONGEST_NAME = 30;

interface Person {
  name: string;
  colour: string;
  pointer: Point | undefined;
  selection: unknown[];
}

/** Another browser wrote the state, so nothing in it is taken on trust. */
function personOf(client: number, state: { name?: unknown; pointer?: Point; selection?: unknown }): Person {
  return {
    name: typeof state.name === "string" && state.name ? state.name.slice(0, LONGEST_NAME) : "Someone",
    colour: COLOURS[client % COLOURS.length] ?? "",
    pointer: Number.isFinite(state.pointer?.x) && Number.isFinite(state.pointer?.y) ? state.pointer : undefined,
    selection: Array.isArray(state.selection) ? state.selection : [],
  };
}

function coloured(element: HTMLElement, { colour }: Person): HTMLElement {
  element.style.setProperty("--person", colour);
  return element;
}

function avatarOf(person: Person): HTMLElement {
  const initial = [...person.name][0]?.toUpperCase();
  return coloured(el("li", { title: person.name, "aria-label": person.name }, initial), person);
}

export function enablePresence({ awareness }: WebsocketProvider, name: string, canvas: Canvas, marks: Marks): void {
  const others = () =>
    [...awareness.getStates()].filter(([client]) => client !== awareness.clientID).map((entry) => personOf(...entry));

  function drawPointers(): void {
    const pointers = others().flatMap((person) => {
      if (!person.pointer) return [];
      const { x, y } = canvas.pixelOf(person.pointer);
      const pointer = coloured(el("div", { class: "pointer" }, el("span", {}, person.name)), person);
      pointer.style.translate = `${x}px ${y}px`;
      return pointer;
    });
    find("#pointers").replaceChildren(...pointers);
  }

  function draw(): void {
    const people = others();
    const watcherOf = (id: string) => people.find((person) => person.selection.includes(id));
    find("#people").replaceChildren(...people.map(avatarOf));
    marks.showWatchers(watcherOf);
    for (const edge of canvas.graph.edges().toArray()) {
      const colour = watcherOf(edge.id())?.colour ?? null;
      if (colour !== (edge.data("watcher") ?? null)) edge.data("watcher", colour);
    }
    drawPointers();
  }

  let pointer: Point | null = null;
  canvas.element.addEventListener("pointermove", (event) => {
    pointer = canvas.placeOf(event);
  });
  canvas.element.addEventListener("pointerleave", () => {
    pointer = null;
  });
  setInterval(() => {
    if (pointer === awareness.getLocalState()?.pointer || !others().length) return;
    awareness.setLocalStateField("pointer", pointer);
  }, POINTER_INTERVAL_MS);

  awareness.setLocalState({ name, pointer, selection: [] });
  canvas.onSelect(() => awareness.setLocalStateField("selection", canvas.selection));
  canvas.graph.on("viewport", drawPointers);
  awareness.on("change", ({ added }: { added: number[] }) => {
    // If this page was away, the others have heard that it left, and only a newer state outranks that.
    if (added.length) awareness.setLocalState(awareness.getLocalState());
    draw();
  });
}
