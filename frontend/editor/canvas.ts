/** The draft as a Cytoscape graph. The document is the truth: the graph follows it, and a drag writes to it. */

import cytoscape, { type Core, type ElementDefinition, type NodeSingular } from "cytoscape";
import fcose, { type FcoseLayoutOptions } from "cytoscape-fcose";
import type { Device, Draft, End, Link, Point } from "./draft";
import { CARD, look } from "./look";

cytoscape.use(fcose);

const GRID = 10;
const SPACING = { x: 190, y: 170 };
const MARGIN = 64;
const LARGEST_FIT = 1.15;

const snapped = ({ x, y }: Point) => ({ x: Math.round(x / GRID) * GRID, y: Math.round(y / GRID) * GRID });
const labelOf = (end: End) => `${end.port}\n${end.address}`.trim();

export class Canvas {
  readonly graph: Core;
  /** Ids of devices and links. A link that has lost an end is not drawn, but can be selected from its problem. */
  selection: string[] = [];
  private readonly selectionListeners: (() => void)[] = [];
  private isSelecting = false;

  constructor(
    readonly element: HTMLElement,
    private readonly draft: Draft,
  ) {
    this.graph = cytoscape({ container: element, style: look(), minZoom: 0.15, maxZoom: 2.5 });
    const restyle = () => this.graph.style(look());
    new MutationObserver(restyle).observe(document.documentElement, { attributeFilter: ["data-theme"] });
    document.fonts.ready.then(restyle);

    this.graph.on("dragfree", () => this.keep(this.graph.nodes(".dragged").removeClass("dragged").toArray()));
    this.graph.on("drag", ({ target }) => target.addClass("dragged"));
    this.graph.on("select unselect", () => {
      if (!this.isSelecting) this.announce(this.graph.$(":selected").map((chosen) => chosen.id()));
    });
    this.graph.on("tap", ({ target }) => target === this.graph && this.select([]));
    draft.onChange(() => this.draw());
  }

  onSelect(listener: () => void): void {
    this.selectionListeners.push(listener);
  }

  select(ids: string[]): void {
    this.isSelecting = true;
    this.graph.elements().unselect();
    for (const id of ids) this.graph.$id(id).select();
    this.isSelecting = false;
    this.announce(ids);
  }

  /** The place in the draft that is under the pointer. */
  placeOf({ clientX, clientY }: MouseEvent): Point {
    const [{ left, top }, pan, zoom] = [this.element.getBoundingClientRect(), this.graph.pan(), this.graph.zoom()];
    return { x: (clientX - left - pan.x) / zoom, y: (clientY - top - pan.y) / zoom };
  }

  /** Where a place in the draft is, in the element's pixels. */
  pixelOf({ x, y }: Point): Point {
    const [pan, zoom] = [this.graph.pan(), this.graph.zoom()];
    return { x: x * zoom + pan.x, y: y * zoom + pan.y };
  }

  nodeAt({ x, y }: Point): NodeSingular | undefined {
    const covers = (node: NodeSingular) =>
      Math.abs(node.position("x") - x) < node.width() / 2 && Math.abs(node.position("y") - y) < node.height() / 2;
    return this.graph.nodes().toArray().findLast(covers);
  }

  /** The place nearest to the middle of the view that leaves room for a link's labels. */
  freePlace(): Point {
    const { x1, y1, w, h } = this.graph.extent();
    const middle = snapped({ x: x1 + w * 0.35, y: y1 + h / 2 });
    const devices = this.draft.devices();
    const isFree = ({ x, y }: Point) =>
      devices.every((other) => Math.abs(other.x - x) > CARD.width * 2 || Math.abs(other.y - y) > CARD.height * 2);
    for (let ring = 0; ; ring++) {
      const steps = Array.from({ length: 2 * ring + 1 }, (_, index) => ring - index);
      const free = steps
        .flatMap((row) => steps.map((column) => ({ column, row })))
        .sort((one, other) => Math.hypot(one.column, one.row * 1.1) - Math.hypot(other.column, other.row * 1.1))
        .map(({ column, row }) => ({ x: middle.x + column * SPACING.x, y: middle.y + row * SPACING.y }))
        .find(isFree);
      if (free) return free;
    }
  }

  arrange(): void {
    if (this.graph.nodes().empty()) return;
    const options: FcoseLayoutOptions = {
      name: "fcose",
      quality: "proof",
      animate: false,
      fit: false,
      idealEdgeLength: () => 120,
      nodeRepulsion: () => 30_000,
      nodeSeparation: 160,
      tilingPaddingHorizontal: 80,
      tilingPaddingVertical: 80,
    };
    this.graph.layout(options).run();
    this.keep(this.graph.nodes().toArray());
    this.fit();
  }

  fit(): void {
    this.graph.resize().fit(undefined, MARGIN);
    if (this.graph.zoom() > LARGEST_FIT) this.graph.zoom(LARGEST_FIT).center();
  }

  /** Fits the view, but only if a device is outside it. */
  showAll(): void {
    const [all, view] = [this.graph.nodes().boundingBox(), this.graph.extent()];
    if (all.x1 < view.x1 || all.x2 > view.x2 || all.y1 < view.y1 || all.y2 > view.y2) this.fit();
  }

  /** Pans just enough to show a device or a link, clear of what covers the right of the view. */
  reveal(id: string, covered = 0): void {
    const shown = this.graph.$id(id);
    if (shown.empty()) return;
    const box = shown.renderedBoundingBox();
    const shift = (start: number, end: number, room: number) =>
      start < 0 ? MARGIN / 2 - start : end > room ? room - MARGIN / 2 - end : 0;
    this.graph.panBy({
      x: shift(box.x1, box.x2, this.graph.width() - covered),
      y: shift(box.y1, box.y2, this.graph.height()),
    });
  }

  zoomBy(factor: number): void {
    const renderedPosition = { x: this.graph.width() / 2, y: this.graph.height() / 2 };
    this.graph.zoom({ level: this.graph.zoom() * factor, renderedPosition });
  }

  private announce(ids: string[]): void {
    this.selection = ids;
    for (const listener of this.selectionListeners) listener();
  }

  private keep(nodes: NodeSingular[]): void {
    if (nodes.length) this.draft.move(nodes.map((node) => ({ id: node.id(), ...snapped(node.position()) })));
  }

  private draw(): void {
    const [devices, links] = [this.draft.devices(), this.draft.links()];
    const placed = new Set(devices.map((device) => device.id));
    const isWhole = ({ id, a, b }: Link) => placed.has(a.device) && placed.has(b.device) && !placed.has(id);
    const wanted = new Map<string, ElementDefinition>([
      ...devices.map((device) => [device.id, this.nodeOf(device)] as const),
      ...links.filter(isWhole).map((link) => [link.id, this.edgeOf(link)] as const),
    ]);
    this.graph.batch(() => {
      const isStale = (drawn: cytoscape.SingularElementArgument) => {
        const data = wanted.get(drawn.id())?.data;
        return !data || data.source !== drawn.data("source") || data.target !== drawn.data("target");
      };
      this.graph.elements().filter(isStale).remove();
      for (const [id, definition] of wanted) {
        const drawn = this.graph.$id(id);
        if (drawn.empty()) this.graph.add({ ...definition, selected: this.selection.includes(id) });
        else drawn.data(definition.data);
        // Someone else's edit must not pull a device out of this person's hand.
        if (definition.position && !drawn.hasClass("dragged")) drawn.position(definition.position);
      }
    });
    const left = this.selection.filter((id) => this.draft.device(id) ?? this.draft.link(id));
    if (left.length < this.selection.length) this.select(left);
  }

  private nodeOf(device: Device): ElementDefinition {
    const { id, name, x, y } = device;
    return { data: { id, name, icon: this.draft.templateOf(device)?.icon ?? "none" }, position: { x, y } };
  }

  private edgeOf({ id, a, b }: Link): ElementDefinition {
    return { data: { id, source: a.device, target: b.device, aLabel: labelOf(a), bLabel: labelOf(b) } };
  }
}
