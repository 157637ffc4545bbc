/** The tables of topics and settings. They know no setting by name: all come from `/api/blueprint/settings`. */

import { type Cell, type Entry, newRowId, type Row, type Table } from "./rows";
import type { Schema, Scope, ScopePart, Setting, Settings, Sheet, Stated, Statement, Value } from "./sheet";
import { hintOf, type Option, optionsOf, resolved, textOf, valueFrom } from "./values";

const HEADINGS = ["Setting", "Value", "Applies to"];
const PARTS = { device: "Device or group", port: "Port", peer: "Link to", vlan: "VLAN", lan: "LAN", item: "" };
const SUGGESTIONS: Partial<Record<ScopePart, string>> = { device: "devices-and-groups", peer: "device-names" };
const USES: Option[] = [
  ["taught", "The learner configures it"],
  ["given", "Already configured"],
  ["excluded", "Left out"],
];
/** How a group is told from a device, whose name has no spaces. */
export const GROUP_PREFIX = "all ";

export function topicTable(sheet: Sheet, stated: Stated, { topics }: Settings): Table {
  const named = stated.rest("lab.topic").map(({ scope }) => String(scope.item));
  const present = [...new Set([...named, ...sheet.topics])];
  const absent = topics.filter(({ id }) => !present.includes(id));
  const others = absent.map(({ id, title }): Option => [id, capitalised(title)]);

  function row(topic: string, isNew: boolean): Row {
    const scope = { item: topic };
    const statement = stated.at("lab.topic", scope);
    const name = capitalised(topics.find(({ id }) => id === topic)?.title ?? topic);
    const options: Option[] = statement || isNew ? USES : [["", "Follows from the rest"], ...USES];
    const value = isNew ? "taught" : textOf(statement?.value);
    return {
      id: `topic ${topic}`,
      name,
      isNew,
      columns: [[heading(name)], [{ field: "use", label: "Use", value, statement, options }]],
      change: (entry, changes) => changes.set("lab.topic", entry.text("use"), scope, "use"),
      remove: (changes) => changes.remove({ key: "lab.topic", value: null, scope }),
    };
  }

  return {
    id: "topics",
    title: "Topics",
    headings: ["Topic", "Use"],
    rows: present.map((topic) => row(topic, false)),
    isOpen: true,
    adding: { label: "Add a topic", choices: [["Topics", others]], row: (topic) => row(topic, true) },
  };
}

/** One for the lab, one for the network, one for each topic that the lab has, and one that offers all the others. */
export function settingTables(sheet: Sheet, stated: Stated, { sections }: Settings): Table[] {
  const byTitle = new Map<string, Settings["sections"]>();
  for (const section of sections) {
    const hasTopic = section.topics.find((topic) => sheet.topics.includes(topic));
    const isUsed = hasTopic || section.settings.some(({ key }) => stated.rest(key).length);
    let title = isUsed ? capitalised(section.title) : "Other";
    if (!section.topics.length) title = section.id === "lab" ? "Lab" : "Network";
    byTitle.set(title, [...(byTitle.get(title) ?? []), section]);
  }
  const titles = [...byTitle.keys()].sort((a, b) => Number(a === "Other") - Number(b === "Other"));
  return titles.map((title) => settingTable(title, byTitle.get(title) ?? [], stated));
}

function settingTable(title: string, sections: Settings["sections"], stated: Stated): Table {
  const settings = new Map<string, Setting>();
  const choices = new Map<string, Option[]>();
  const rows: Row[] = [];
  for (const section of sections) {
    const options = choices.get(capitalised(section.title)) ?? [];
    choices.set(capitalised(section.title), options);
    for (const setting of section.settings) {
      const statements = stated.rest(setting.key);
      const isAlwaysShown = section.id === "lab" && !setting.many && !setting.scopes.length;
      rows.push(...statements.map((statement) => settingRow(setting, statement)));
      if (isAlwaysShown && !statements.length) rows.push(settingRow(setting));
      if (!isAlwaysShown && setting.key !== "lab.topic") options.push([setting.key, setting.label]);
      settings.set(setting.key, setting);
    }
  }
  return {
    id: `settings ${title}`,
    title: `${title} settings`,
    headings: HEADINGS,
    rows,
    isOpen: rows.some((row) => row.remove),
    adding: {
      label: "Add a setting",
      choices: [...choices],
      row: (key) => settingRow(settings.get(key) as Setting, undefined, true),
    },
  };
}

function settingRow(setting: Setting, statement?: Statement, isNew = false): Row {
  const schema = resolved(setting.schema);
  const name = setting.unit ? `${setting.label}, in ${setting.unit}` : setting.label;
  const scopes = setting.scopes.map((part) => scopeCell(setting, part, statement));
  const about = Object.values(statement?.scope ?? {}).join(" ");
  return {
    id: isNew ? newRowId() : JSON.stringify([setting.key, statement?.scope, statement?.value]),
    name: about ? `${name} for ${about}` : name,
    isNew,
    help: isNew ? `As in: ${setting.example}` : undefined,
    columns: [[heading(name)], valueCells(setting, schema, statement, isNew), scopes],
    change(entry, changes) {
      const value = valueIn(entry, schema);
      const hasMoved = setting.scopes.some((part) => entry.has(part));
      const scope = statement && !hasMoved ? statement.scope : scopeIn(entry, setting);
      if (statement && (setting.many || hasMoved || value === null)) changes.remove(statement);
      if (value !== null || (isNew && hasMoved)) changes.set(setting.key, value, scope);
    },
    remove: statement && ((changes) => changes.remove(statement)),
  };
}

function valueCells(setting: Setting, schema: Schema, statement: Statement | undefined, isNew: boolean): Cell[] {
  if (!schema.properties) {
    const value = isNew && schema.type === "boolean" ? true : statement?.value;
    const usual = textOf(setting.default) || (isNew ? hintOf(schema) : "Chosen for you");
    return [control("value", "Value", schema, value, statement, usual)];
  }
  const record = (statement?.value ?? {}) as Record<string, Value>;
  return Object.entries(schema.properties).map(([name, field]) => {
    const label = capitalised(name.replaceAll("_", " "));
    const cell = control(`.${name}`, label, field, record[name], statement, textOf(field.default) || hintOf(field));
    return { ...cell, isCaptioned: true, isOptional: !schema.required?.includes(name) };
  });
}

function control(
  field: string,
  label: string,
  schema: Schema,
  value: Value | undefined,
  statement: Statement | undefined,
  hint: string,
): Cell {
  const options = optionsOf(schema);
  const unset: Option = ["", options?.some(([each]) => each === hint) ? `${hint}, by default` : hint];
  return { field, label, value: textOf(value), statement, hint, options: options && [unset, ...options] };
}

function scopeCell(setting: Setting, part: ScopePart, statement?: Statement): Cell {
  const scope = statement?.scope ?? {};
  const group = part === "device" && scope.group ? GROUP_PREFIX + scope.group : "";
  return {
    field: part,
    label: PARTS[part] || capitalised(setting.item || "item"),
    value: textOf(scope[part]) || group,
    statement,
    suggestions: SUGGESTIONS[part],
    hint: "Any",
    isCaptioned: true,
    isOptional: true,
  };
}

function valueIn(entry: Entry, schema: Schema): Value {
  if (!schema.properties) return valueFrom(entry.text("value"), schema);
  const record: Record<string, Value> = {};
  for (const [name, field] of Object.entries(schema.properties)) {
    if (entry.text(`.${name}`)) record[name] = valueFrom(entry.text(`.${name}`), field);
  }
  return record;
}

function scopeIn(entry: Entry, setting: Setting): Scope {
  const scope: Scope = {};
  for (const part of setting.scopes) {
    const text = entry.text(part);
    const isGroup = part === "device" && text.toLowerCase().startsWith(GROUP_PREFIX);
    if (isGroup) scope.group = text.slice(GROUP_PREFIX.length).trim().toLowerCase();
    else if (text) scope[part] = text;
  }
  return scope;
}

function heading(text: string): Cell {
  return { field: "heading", label: "", value: text, isFixed: true };
}

function capitalised(text: string): string {
  return /^[a-z][A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
