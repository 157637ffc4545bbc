/** Turns what was typed into the body of a PATCH, and remembers the cell that each item came from. */

import type { Entry } from "./rows";
import { type Cable, type CellError, placeOf, type Scope, type Statement, type Value } from "./sheet";

export interface Origin {
  row: string;
  field?: string;
}
type Renaming = { device: string; to: string } | { vlan: number; to: string };
type Traced<Item> = Origin & { item: Item };

/** Removing one of these takes all that belongs to it, so they go last, when their parts have gone. */
const WHOLES = ["device.kind", "vlan.exists", "lab.topic"];

export class Changes {
  private readonly lists = {
    remove: [] as Traced<Statement>[],
    rename: [] as Traced<Renaming>[],
    dismiss: [] as Traced<string>[],
    set: [] as Traced<Statement>[],
  };
  private readonly kept: Traced<Statement>[] = [];
  private readonly ports = new Map<string, string>();
  private row = "";

  constructor(entries: Iterable<Entry>) {
    for (const entry of entries) {
      this.row = entry.row.id;
      if (entry.isRemoved) entry.row.remove?.(this);
      else if (entry.isPending) entry.row.change?.(entry, this);
    }
    this.settle();
  }

  set(key: string, value: Value, scope: Scope, field?: string): void {
    this.lists.set.push({ row: this.row, field, item: { key, value, scope } });
  }

  remove({ key, value, scope }: Statement, field?: string): void {
    this.lists.remove.push({ row: this.row, field, item: { key, value, scope } });
  }

  rename(item: Renaming, field: string): void {
    this.lists.rename.push({ row: this.row, field, item });
  }

  dismiss(quote: string): void {
    if (!this.lists.dismiss.some(({ item }) => item === quote)) this.lists.dismiss.push({ row: this.row, item: quote });
  }

  /** States a cell's value if it was edited. Emptying it leaves it to be chosen again. */
  edit(entry: Entry, field: string, key: string, scope: Scope, value: Value = entry.text(field)): void {
    if (!entry.has(field)) return;
    const old = entry.cell(field)?.statement;
    const isReplaced = old?.key === key && entry.text(field) !== "";
    if (old && !isReplaced) this.remove(old, field);
    if (entry.text(field)) this.set(key, value, isReplaced ? old.scope : scope, field);
  }

  /** Taking a cable out takes its ports' addresses with it, so those of a cable that only moves are stated again. */
  movePort(device: string, from: string, to: string, addresses: Statement[]): void {
    this.ports.set(`${device} ${from}`, to);
    for (const { key, value, scope } of addresses) this.kept.push({ row: this.row, item: { key, value, scope } });
  }

  get body(): Record<string, unknown[]> {
    return Object.fromEntries(Object.entries(this.lists).map(([name, list]) => [name, list.map(({ item }) => item)]));
  }

  originOf({ list, index }: CellError): Origin | undefined {
    return index === null ? undefined : this.lists[list][index];
  }

  /** The server sets last, so a set must use the new names, and must not bring back what was removed. */
  private settle(): void {
    const { remove, set } = this.lists;
    const touched = new Set([...set, ...remove].map(({ item }) => placeOf(item)));
    const wholes = remove.filter(({ item }) => WHOLES.includes(item.key));
    // Hosts are listed last, and go by themselves with their router.
    this.lists.remove = [...remove.filter((each) => !wholes.includes(each)), ...wholes.reverse()];
    this.lists.set = [];
    for (const each of [...set, ...this.kept.filter(({ item }) => !touched.has(placeOf(item)))]) {
      const isGone = wholes.some(({ item, row }) => row !== each.row && belongsTo(each.item, item.scope));
      if (!isGone || WHOLES.includes(each.item.key)) this.lists.set.push({ ...each, item: this.renamed(each.item) });
    }
  }

  private renamed({ key, value, scope }: Statement): Statement {
    const after = { ...scope };
    if (scope.port) after.port = this.ports.get(`${scope.device} ${scope.port}`) ?? scope.port;
    if (scope.device) after.device = this.newName("device", scope.device);
    if (scope.peer) after.peer = this.newName("device", scope.peer);
    if (scope.vlan) after.vlan = this.newName("vlan", scope.vlan);
    if (key === "interface.vlan") return { key, value: this.newName("vlan", String(value)), scope: after };
    if (key !== "network.cable") return { key, value, scope: after };
    const cable = value as Cable;
    const ends = { a: this.newName("device", cable.a ?? ""), b: this.newName("device", cable.b ?? "") };
    return { key, value: { ...cable, ...ends }, scope: after };
  }

  private newName(kind: "device" | "vlan", old: string | number): string | number {
    for (const { item } of this.lists.rename) {
      if (kind === "device" && "device" in item && item.device === old) return item.to;
      if (kind === "vlan" && "vlan" in item && item.vlan === Number(old)) return item.to;
    }
    return old;
  }
}

function belongsTo({ key, value, scope }: Statement, { device, vlan }: Scope): boolean {
  const cable = key === "network.cable" ? (value as Cable) : undefined;
  if (device) return [scope.device, scope.peer, cable?.a, cable?.b].includes(device);
  return vlan !== undefined && Number(scope.vlan) === Number(vlan);
}
