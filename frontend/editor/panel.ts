/** The properties of what is selected. Other people's edits show at once, but never replace what is being typed. */

import { el, find, icon } from "../shared/dom";
import { count } from "../shared/words";
import type { Canvas } from "./canvas";
import type { Device, Draft, End, Link } from "./draft";
import { type Control, field, offer, textBox } from "./fields";
import type { Problems } from "./problems";
import { takesAddresses } from "./templates";

export class Panel {
  private readonly element = find("#panel");
  private shown = "";
  private refreshers: (() => void)[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly canvas: Canvas,
    private readonly problems: Problems,
    private readonly connect: (a: string, b: string) => void,
  ) {
    canvas.onSelect(() => this.draw());
    draft.onChange(() => this.refresh());
  }

  /** Selects a device or a link, and moves the keyboard here. */
  open(id: string): void {
    this.canvas.select([id]);
    this.element.focus();
  }

  refresh(): void {
    for (const refresher of this.refreshers) refresher();
  }

  private draw(): void {
    const { selection } = this.canvas;
    if (selection.join() === this.shown) return;
    this.shown = selection.join();
    this.refreshers = [];
    this.element.hidden = !selection.length;
    const [id = ""] = selection;
    const [device, link] = selection.length === 1 ? [this.draft.device(id), this.draft.link(id)] : [];
    const title = device
      ? (this.draft.templateOf(device)?.title ?? "Device")
      : link
        ? "Link"
        : `${count(selection.length, "thing")} selected`;
    const fields = device ? this.ofDevice(device) : link ? this.ofLink(link) : [];
    this.element.replaceChildren(this.header(title), ...fields);
    this.refresh();
    if (device || link) this.canvas.reveal(id, this.element.offsetWidth + 16);
  }

  private header(title: string): HTMLElement {
    const button = (label: string, picture: string, action: () => void) => {
      const attributes = { type: "button", class: "button quiet small square", "aria-label": label, title: label };
      const made = el("button", attributes, icon(picture));
      made.addEventListener("click", () => {
        action();
        this.canvas.element.focus();
      });
      return made;
    };
    return el(
      "header",
      {},
      el("h2", {}, title),
      button("Delete", "trash", () => this.draft.remove(this.canvas.selection)),
      button("Close", "cross", () => this.canvas.select([])),
    );
  }

  private ofDevice(device: Device): HTMLElement[] {
    const properties = (this.draft.templateOf(device)?.properties ?? []).map((property) => {
      const box = textBox(property.default ?? `such as ${property.example}`);
      const title = property.title.charAt(0).toUpperCase() + property.title.slice(1);
      box.required = property.required;
      return field(title, this.bound(box, device.id, `p:${property.name}`));
    });
    return [
      field("Name", this.bound(textBox(), device.id, "name")),
      ...properties,
      this.connector(device.id),
      this.linksOf(device.id),
      this.troubles(device.id),
    ];
  }

  private ofLink(link: Link): HTMLElement[] {
    const ends = (["a", "b"] as const).flatMap((side) => {
      const device = this.draft.device(link[side].device);
      if (!device) return [];
      const port = el("select");
      this.refreshers.push(() => {
        const ports = [this.draft.get(link.id, `${side}_port`), ...this.draft.freePorts(device.id)];
        ports.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
        offer(
          port,
          ports.map((each) => [each, each]),
        );
      });
      const fields = { port: field("", this.bound(port, link.id, `${side}_port`)) } as Record<string, HTMLElement>;
      if (link[side].address || takesAddresses(this.draft.templateOf(device))) {
        const address = textBox("Automatic, or 10.0.0.1/30");
        fields.address = field("", this.bound(address, link.id, `${side}_address`));
      }
      this.refreshers.push(() => {
        for (const [what, each] of Object.entries(fields)) {
          find("label", each).textContent = `${this.draft.get(device.id, "name")} ${what}`;
        }
      });
      return Object.values(fields);
    });
    return [...ends, this.troubles(link.id)];
  }

  private bound(control: Control, id: string, key: string): Control {
    let isBeingTyped = false;
    control.addEventListener("input", () => {
      isBeingTyped = true;
    });
    for (const type of ["change", "blur"]) {
      control.addEventListener(type, () => {
        const wasTyped = isBeingTyped;
        isBeingTyped = false;
        if (wasTyped && control.value.trim() !== this.draft.get(id, key)) this.draft.set(id, key, control.value.trim());
      });
    }
    this.refreshers.push(() => {
      if (!isBeingTyped) control.value = this.draft.get(id, key);
    });
    return control;
  }

  private connector(id: string): HTMLElement {
    const peer = el("select", { required: true });
    const button = el("button", { class: "button small" }, "Connect");
    const form = el("form", { class: "connect" }, field("Connect to", peer), button);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.connect(id, peer.value);
      peer.value = "";
    });
    this.refreshers.push(() => {
      const others = this.draft.devices().filter((device) => device.id !== id);
      form.hidden = !others.length;
      offer(peer, [["", "Choose…"], ...others.map((device): [string, string] => [device.id, device.name])]);
    });
    return form;
  }

  private linksOf(id: string): HTMLElement {
    const label = ({ device, port }: End) => `${this.draft.device(device)?.name ?? "A deleted device"} ${port}`;
    const rows = () =>
      this.draft
        .linksOf(id)
        .map((link) =>
          link.a.device === id ? { near: link.a, far: link.b, link } : { near: link.b, far: link.a, link },
        )
        .map(({ near, far, link }) => ({ id: link.id, port: near.port, far: label(far) }))
        .sort((one, other) => one.port.localeCompare(other.port, "en", { numeric: true }));
    return this.listed(el("ul", { class: "entries", "aria-label": "Links" }), rows, (row) => {
      const button = el("button", { type: "button" }, `${row.port} `, icon("arrow-right"), row.far);
      button.addEventListener("click", () => this.open(row.id));
      return el("li", {}, button);
    });
  }

  private troubles(id: string): HTMLElement {
    return this.listed(
      el("div", { class: "stack tight", role: "status" }),
      () => this.problems.about(id),
      (problem) => el("p", { class: `notice ${problem.severity}` }, problem.message),
    );
  }

  /** A list that is drawn again only when its rows change, so that it keeps the keyboard's place. */
  private listed<Row>(list: HTMLElement, rowsOf: () => Row[], draw: (row: Row) => HTMLElement): HTMLElement {
    let drawn = "";
    this.refreshers.push(() => {
      const rows = rowsOf();
      if (JSON.stringify(rows) === drawn) return;
      drawn = JSON.stringify(rows);
      list.hidden = !rows.length;
      list.replaceChildren(...rows.map(draw));
    });
    return list;
  }
}
