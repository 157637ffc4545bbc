/** The Yjs document, read as devices and links, and this person's edits to it. editor/document.py is its twin. */

import * as Y from "yjs";
import type { Template } from "./templates";

export interface Point {
  x: number;
  y: number;
}
export interface Device extends Point {
  id: string;
  name: string;
  template: string;
}
export interface End {
  device: string;
  port: string;
  address: string;
}
export interface Link {
  id: string;
  a: End;
  b: End;
}

/** An edit that cannot be made, with the reason. */
export class Refusal extends Error {}

type Entry = Y.Map<unknown>;
const FARTHEST = 1e6;

// Any browser can write anything in the document, so reading never fails.
const text = (value: unknown) => (["string", "number"].includes(typeof value) ? String(value).slice(0, 200) : "");
const coordinate = (value: unknown) =>
  Number.isFinite(value) ? Math.max(-FARTHEST, Math.min(FARTHEST, Number(value))) : 0;
const entryOf = (section: Entry, id: string): Entry | undefined => {
  const entry = section.get(id);
  return id && entry instanceof Y.Map ? entry : undefined;
};

const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(16).padStart(8, "0")).join("");
const byName = (one: Device, other: Device) => one.name.localeCompare(other.name, "en", { numeric: true });

export class Draft {
  readonly doc = new Y.Doc();
  private readonly meta: Entry = this.doc.getMap("meta");
  private readonly nodes: Entry = this.doc.getMap("nodes");
  private readonly connections: Entry = this.doc.getMap("connections");
  /** This person's own edits only. */
  readonly history = new Y.UndoManager([this.meta, this.nodes, this.connections], {
    trackedOrigins: new Set([this]),
    captureTimeout: 0,
  });

  constructor(
    private readonly templates: Template[],
    private readonly mostDevices: number,
  ) {}

  onChange(listener: (isOwn: boolean) => void): void {
    this.doc.on("update", (_update, _origin, _doc, transaction) => listener(transaction.local));
  }

  get name(): string {
    return text(this.meta.get("name"));
  }

  device(id: string): Device | undefined {
    const entry = entryOf(this.nodes, id);
    if (!entry) return undefined;
    const [x, y] = [coordinate(entry.get("x")), coordinate(entry.get("y"))];
    return { id, name: text(entry.get("name")), template: text(entry.get("template")), x, y };
  }

  link(id: string): Link | undefined {
    const entry = entryOf(this.connections, id);
    if (!entry) return undefined;
    const end = (side: string) => ({
      device: text(entry.get(side)),
      port: text(entry.get(`${side}_port`)),
      address: text(entry.get(`${side}_address`)),
    });
    return { id, a: end("a"), b: end("b") };
  }

  devices(): Device[] {
    return [...this.nodes.keys()].flatMap((id) => this.device(id) ?? []).sort(byName);
  }

  links(): Link[] {
    return [...this.connections.keys()].flatMap((id) => this.link(id) ?? []);
  }

  linksOf(device: string): Link[] {
    return this.links().filter(({ a, b }) => a.device === device || b.device === device);
  }

  templateOf(device?: Device): Template | undefined {
    return this.templates.find(({ id }) => id === device?.template);
  }

  freePorts(device: string): string[] {
    const ends = this.links().flatMap(({ a, b }) => [a, b]);
    const taken = ends.filter((end) => end.device === device).map((end) => end.port);
    return this.templateOf(this.device(device))?.ports.filter((port) => !taken.includes(port)) ?? [];
  }

  /** One key of a device or a link, such as `name`, `p:asn` or `a_port`. */
  get(id: string, key: string): string {
    return text(this.entry(id)?.get(key));
  }

  /** An empty value unsets the key. */
  set(id: string, key: string, value: string): void {
    this.edit(() => (value ? this.entry(id)?.set(key, value) : this.entry(id)?.delete(key)));
  }

  rename(name: string): void {
    this.edit(() => this.meta.set("name", name));
  }

  add(template: Template, { x, y }: Point): string {
    const names = this.devices().map((device) => device.name.toLowerCase());
    if (names.length >= this.mostDevices) {
      throw new Refusal(`A lab has at most ${this.mostDevices} devices. Remove one first.`);
    }
    let number = 1;
    while (names.includes(`${template.prefix}${number}`.toLowerCase())) number++;
    const name = `${template.prefix}${number}`;
    return this.insert(this.nodes, { name, template: template.id, x: Math.round(x), y: Math.round(y) });
  }

  connect(a: string, b: string): string {
    return this.insert(this.connections, { a, b, a_port: this.nextPort(a), b_port: this.nextPort(b) });
  }

  move(places: (Point & { id: string })[]): void {
    this.edit(() => {
      for (const { id, x, y } of places) {
        entryOf(this.nodes, id)?.set("x", x);
        entryOf(this.nodes, id)?.set("y", y);
      }
    });
  }

  /** A device takes its links with it. */
  remove(ids: string[]): void {
    this.edit(() => {
      for (const id of ids) {
        for (const link of this.linksOf(id)) this.connections.delete(link.id);
        this.connections.delete(id);
        this.nodes.delete(id);
      }
    });
  }

  private nextPort(id: string): string {
    const [device, [port]] = [this.device(id), this.freePorts(id)];
    if (!device) throw new Refusal("That device has just been deleted.");
    if (!port) throw new Refusal(`${device.name} has no free port. Remove one of its links, or go through a switch.`);
    return port;
  }

  private entry(id: string): Entry | undefined {
    return entryOf(this.nodes, id) ?? entryOf(this.connections, id);
  }

  private insert(section: Entry, fields: Record<string, string | number>): string {
    const id = newId();
    this.edit(() => section.set(id, new Y.Map(Object.entries(fields))));
    return id;
  }

  private edit(change: () => void): void {
    this.doc.transact(change, this);
  }
}
