/** The tables of devices, cables, addresses and VLANs. */

import { type Cell, newRowId, type Row, type Table } from "./rows";
import type { Address, Cable, Device, Network, Setting, Stated, Statement, Value, Vlan } from "./sheet";
import { optionsOf, resolved, textOf } from "./values";

const MULTILAYER = "multilayer switch";
const ADDRESS_KEYS = ["interface.address", "interface.ipv6_address", "subnet.prefix", "subnet.ipv6_prefix"];

export function networkTables(network: Network, stated: Stated, settings: Map<string, Setting>): Table[] {
  const hasIpv6 = network.addresses.some((row) => row.ipv6_address);
  const hasVlans = network.vlans.length > 0;
  const hosts = new Set(network.devices.filter(({ kind }) => kind === "host").map(({ name }) => name));
  const address = (row?: Address) => addressRow(row, stated, hasIpv6, hasVlans, !row || hosts.has(row.device));
  // A VLAN that was removed is stated to be absent, and has no row.
  for (const absent of stated.rest("vlan.exists")) stated.take("vlan.exists", (each) => each === absent && !each.value);
  return [
    table("Devices", "a device", ["Name", "Kind", "Role"], network.devices, (row) => deviceRow(row, stated, settings)),
    table("Cables", "a cable", ["From", "Port", "To", "Port"], network.cables, (row) => cableRow(row, stated)),
    table("Addresses", "an address", address().columns.flat().map(labelOf), network.addresses, address),
    table("VLANs", "a VLAN", ["VLAN", "Name", "Subnet"], onePerId(network.vlans), (row) => vlanRow(row, stated)),
  ];
}

const labelOf = ({ label }: Cell) => label;

function table<Item>(title: string, one: string, headings: string[], items: Item[], row: (item?: Item) => Row): Table {
  const blank = () => ({ ...row(), id: newRowId(), name: `new ${one.replace(/^an? /, "")}`, isNew: true });
  return {
    id: title.toLowerCase(),
    title,
    headings,
    rows: items.map((item) => row(item)),
    isOpen: items.length > 0,
    adding: { label: `Add ${one}`, row: blank },
  };
}

function cell(field: string, label: string, value: Value | undefined, statement?: Statement, more = {}): Cell[] {
  return [{ field, label, value: textOf(value), statement, ...more }];
}

function deviceRow(device: Device | undefined, stated: Stated, settings: Map<string, Setting>): Row {
  const old = device?.name ?? "";
  const choices = (key: string) => optionsOf(resolved(settings.get(key)?.schema ?? {})) ?? [];
  const kind = stated.at("device.kind", { device: old });
  const multilayer = stated.at("device.multilayer", { device: old });
  const role = stated.at("device.role", { device: old });
  const named = kind ?? stated.all.find(({ scope }) => scope.device === old);
  const wasMultilayer = Boolean(device?.multilayer ?? multilayer?.value);
  const kinds = [...choices("device.kind"), [MULTILAYER, MULTILAYER]];
  return {
    id: `device ${old}`,
    name: old,
    columns: [
      cell("name", "Name", old, named && { ...named, key: "" }),
      cell("kind", "Kind", wasMultilayer ? MULTILAYER : (device?.kind ?? "router"), kind ?? multilayer, {
        options: kinds,
      }),
      cell("role", "Role", role?.value ?? device?.role, role, { options: [["", ""], ...choices("device.role")] }),
    ],
    change(entry, changes) {
      const scope = { device: device ? old : entry.text("name") };
      const isMultilayer = entry.text("kind") === MULTILAYER;
      if (!device && !entry.typed.size) return;
      if (device && entry.has("name")) changes.rename({ device: old, to: entry.text("name") }, "name");
      if (!device || entry.has("kind")) {
        changes.set("device.kind", isMultilayer ? "switch" : entry.text("kind"), scope, device ? "kind" : "name");
        if (isMultilayer !== wasMultilayer) changes.set("device.multilayer", isMultilayer, scope, "kind");
      }
      changes.edit(entry, "role", "device.role", scope);
    },
    remove: (changes) => changes.remove({ key: "device.kind", value: null, scope: { device: old } }),
  };
}

function cableRow(cable: Cable | undefined, stated: Stated): Row {
  const { a = "", b = "", a_port, b_port } = cable ?? {};
  const statement = stated.take("network.cable", ({ value }) => {
    const other = value as Cable;
    const fits = (device: string, port?: string) =>
      [undefined, port].includes(portOn(other, device)) && [other.a, other.b].includes(device);
    return fits(a, a_port) && fits(b, b_port);
  });
  const said = statement?.value as Cable | undefined;
  const portCell = (field: string, label: string, device: string, port?: string) =>
    cell(field, label, short(port), said && portOn(said, device) ? statement : undefined, { hint: "Any" });
  const old = { key: "network.cable", value: { a, b, a_port: a_port ?? null, b_port: b_port ?? null }, scope: {} };
  return {
    id: `cable ${a} ${a_port} ${b} ${b_port}`,
    name: `cable ${a} to ${b}`,
    columns: [
      cell("a", "From", a, statement, { suggestions: "device-names" }),
      portCell("a_port", "From port", a, a_port),
      cell("b", "To", b, statement, { suggestions: "device-names" }),
      portCell("b_port", "To port", b, b_port),
    ],
    change(entry, changes) {
      if (!entry.typed.size) return;
      const value: Record<string, Value> = { routed: (said as { routed?: boolean } | undefined)?.routed ?? null };
      for (const field of ["a", "a_port", "b", "b_port"]) value[field] = entry.text(field) || null;
      changes.set("network.cable", { ...value, a: entry.text("a"), b: entry.text("b") }, {});
      if (!cable) return;
      changes.remove(old);
      for (const end of ["a", "b"] as const) {
        const [device, from, to] = [cable[end], cable[`${end}_port`], entry.text(`${end}_port`)];
        const isOnPort = ({ key, scope }: Statement) =>
          ADDRESS_KEYS.includes(key) && scope.device === device && scope.port === from;
        if (from && to && !entry.has(end)) changes.movePort(device, from, to, stated.all.filter(isOnPort));
      }
    },
    remove: (changes) => changes.remove(old),
  };
}

function portOn(cable: Cable, device: string): string | undefined {
  return cable.a === device ? cable.a_port : cable.b_port;
}

function addressRow(row: Address | undefined, stated: Stated, hasIpv6: boolean, hasVlans: boolean, isHost: boolean) {
  const { device = "", port } = row ?? {};
  const bare = (address: Value | undefined) => textOf(address).split("/")[0];
  // An address may have been stated for a whole host, or for the link to a peer, with no port.
  const onPort = (key: string, shown: Value | undefined) =>
    stated.take(key, ({ scope, value }) => {
      return scope.device === device && (scope.port ? scope.port === port : bare(value) === bare(shown));
    });
  const ipv4 = onPort("interface.dhcp", row?.dhcp || undefined) ?? onPort("interface.address", row?.address);
  const ipv6 = onPort("interface.ipv6_address", row?.ipv6_address);
  const hasGateway = isHost || Boolean(row?.gateway);
  const gateway = hasGateway ? stated.at("device.gateway", { device }) : undefined;
  const vlan = isHost && hasVlans ? stated.at("interface.vlan", { device }) : undefined;
  const isFixed = Boolean(row);
  const columns = [
    cell("device", "Device", device, undefined, { isFixed, suggestions: "device-names" }),
    cell("port", "Interface", short(port), undefined, { isFixed, hint: "Gi0/1, Lo0" }),
    cell("address", "IPv4 address", row?.dhcp ? "DHCP" : row?.address, ipv4, { hint: row ? "" : "a.b.c.d/24 or DHCP" }),
    hasIpv6 && cell("ipv6_address", "IPv6 address", row?.ipv6_address, ipv6),
    cell("gateway", "Gateway", gateway?.value ?? row?.gateway, gateway, { isFixed: !hasGateway }),
    hasVlans && cell("vlan", "VLAN", vlan?.value ?? row?.vlan, vlan, { isFixed: !isHost }),
  ];
  const own = [ipv4, ipv6, gateway].filter((statement) => statement !== undefined);
  const result: Row = {
    id: `address ${device} ${port}`,
    name: `${device} ${short(port)}`.trim(),
    columns: columns.filter((column) => column !== false),
    change(entry, changes) {
      const whole = { device: entry.text("device") };
      const scope = entry.text("port") ? { ...whole, port: port ?? entry.text("port") } : whole;
      if (entry.text("address").toUpperCase() === "DHCP") changes.edit(entry, "address", "interface.dhcp", scope, true);
      else changes.edit(entry, "address", "interface.address", scope);
      changes.edit(entry, "ipv6_address", "interface.ipv6_address", scope);
      changes.edit(entry, "gateway", "device.gateway", whole);
      changes.edit(entry, "vlan", "interface.vlan", row ? whole : scope);
    },
  };
  if (own.length) {
    result.remove = (changes) => {
      for (const statement of own) changes.remove(statement);
    };
  }
  return result;
}

/** Sites share VLAN ids, in subnets of their own. Those are edited in the addresses. */
function onePerId(vlans: Vlan[]): Vlan[] {
  const byId = new Map<number, Vlan>();
  for (const vlan of vlans) {
    const subnets = [byId.get(vlan.vlan)?.subnet, vlan.subnet].filter(Boolean);
    byId.set(vlan.vlan, { ...vlan, subnet: subnets.join(", ") });
  }
  return [...byId.values()];
}

function vlanRow(vlan: Vlan | undefined, stated: Stated): Row {
  const old = { vlan: vlan?.vlan ?? 0 };
  const name = stated.at("vlan.name", old);
  const subnet = stated.at("subnet.prefix", old);
  return {
    id: `vlan ${old.vlan}`,
    name: `VLAN ${old.vlan}`,
    columns: [
      cell("vlan", "Number", vlan?.vlan, stated.at("vlan.exists", old) ?? name),
      cell("name", "Name", vlan?.name, name),
      cell("subnet", "Subnet", subnet?.value ?? vlan?.subnet, subnet, { isFixed: vlan?.subnet?.includes(",") }),
    ],
    change(entry, changes) {
      const scope = vlan ? old : { vlan: entry.text("vlan") };
      if (!vlan && entry.typed.size) changes.set("vlan.exists", true, scope, "vlan");
      if (vlan && entry.has("vlan")) changes.rename({ ...old, to: entry.text("vlan") }, "vlan");
      changes.edit(entry, "name", "vlan.name", scope);
      changes.edit(entry, "subnet", "subnet.prefix", scope);
    },
    remove: (changes) => changes.remove({ key: "vlan.exists", value: null, scope: old }),
  };
}

function short(port = ""): string {
  return port.replace(/^(Gi|Fa|Lo|Po)[A-Za-z-]*/, "$1");
}
