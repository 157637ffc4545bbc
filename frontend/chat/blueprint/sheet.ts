/** What the form's routes give. */

import type { Requirement } from "../requirements";

export type Value = string | number | boolean | null | Value[] | { [field: string]: Value };
export type ScopePart = "device" | "port" | "peer" | "vlan" | "lan" | "item";
export type Scope = Partial<Record<ScopePart | "group", string | number>>;

export interface Statement {
  key: string;
  value: Value;
  scope: Scope;
  quote?: string;
}

export interface Schema {
  type?: string;
  enum?: Value[];
  const?: Value;
  default?: Value;
  format?: string;
  anyOf?: Schema[];
  items?: Schema;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  $ref?: string;
  $defs?: Record<string, Schema>;
}

export interface Setting {
  key: string;
  label: string;
  scopes: ScopePart[];
  item: string;
  many: boolean;
  unit: string;
  example: string;
  default: Value;
  schema: Schema;
}

export interface Settings {
  sections: { id: string; title: string; topics: string[]; settings: Setting[] }[];
  topics: { id: string; title: string }[];
  groups: string[];
}

export interface Device {
  name: string;
  kind?: string;
  role?: string | null;
  multilayer?: boolean;
}

export type Cable = { a: string; b: string; a_port?: string; b_port?: string };

export interface Address {
  device: string;
  port?: string;
  address?: string | null;
  ipv6_address?: string | null;
  dhcp?: boolean;
  gateway?: string | null;
  vlan?: number | null;
}

export interface Vlan {
  vlan: number;
  name?: string;
  subnet?: string | null;
}

export interface Network {
  devices: Device[];
  cables: Cable[];
  addresses: Address[];
  vlans: Vlan[];
}

export interface Sheet {
  version: string;
  editable: boolean;
  stated: Statement[];
  chosen: Statement[];
  topics: string[];
  requirements: Requirement[];
  problem: { message: string; statements: Statement[] } | null;
  diagram: string | null;
  network: Network | null;
}

export interface CellError {
  list: "set" | "remove" | "rename" | "dismiss";
  index: number | null;
  key: string;
  scope: Scope;
  message: string;
}

/** The same for two statements about one setting in one scope. */
export function placeOf({ key, scope }: { key: string; scope: Scope }): string {
  return JSON.stringify([key, Object.entries(scope).sort()]);
}

/** Hands each stated thing to the table that shows it. Whatever is left over is listed with the settings. */
export class Stated {
  private readonly shown = new Set<Statement>();

  readonly all: Statement[];

  /** A request may say one thing twice. */
  constructor(statements: Statement[]) {
    this.all = [...new Map(statements.map((each) => [placeOf(each) + JSON.stringify(each.value), each])).values()];
  }

  take(key: string, fits: (statement: Statement) => boolean): Statement | undefined {
    const found = this.all.find((statement) => statement.key === key && fits(statement));
    if (found) this.shown.add(found);
    return found;
  }

  at(key: string, scope: Scope): Statement | undefined {
    const place = placeOf({ key, scope });
    return this.take(key, (statement) => placeOf(statement) === place);
  }

  rest(key: string): Statement[] {
    return this.all.filter((statement) => statement.key === key && !this.shown.has(statement));
  }
}

/** While no lab can be made, there is no resolved network, and the tables show what the statements name. */
export function networkOf({ network, stated, chosen }: Sheet): Network {
  if (network) return network;
  const devices = new Map<string, Device>();
  const cables = new Map<string, Cable>();
  const addresses = new Map<string, Address>();
  const vlans = new Map<number, Vlan>();
  for (const { key, value, scope } of [...chosen, ...stated]) {
    const name = scope.device?.toString();
    const number = Number(scope.vlan);
    if (name && key === "device.kind") devices.set(name, { name, kind: String(value) });
    if (key === "network.cable") cables.set(JSON.stringify(value), value as Cable);
    if (key === "vlan.exists" && value) vlans.set(number, { vlan: number, ...vlans.get(number) });
    if (key === "vlan.name") vlans.set(number, { vlan: number, name: String(value) });
    if (name && !scope.peer && !scope.vlan && (key === "interface.address" || key === "interface.ipv6_address")) {
      const port = scope.port?.toString();
      const id = `${name} ${port ?? "eth0"}`;
      addresses.set(id, { ...addresses.get(id), device: name, port, [key.replace("interface.", "")]: value });
    }
  }
  return {
    devices: [...devices.values()],
    cables: [...cables.values()],
    addresses: [...addresses.values()],
    vlans: [...vlans.values()],
  };
}
