/** Between a setting's JSON value and the text in its control, by its schema. */

import type { Schema, Value } from "./sheet";

export type Option = [value: string, label: string];

const FORMATS: Record<string, string> = {
  ipv4: "a.b.c.d",
  ipv4network: "a.b.c.d/length",
  ipv6: "IPv6 address",
  ipv6network: "IPv6 prefix/length",
};

/** With references followed and null left out. Of several types it is the first, since the server tries each. */
export function resolved(schema: Schema, definitions = schema.$defs ?? {}): Schema {
  const inner = schema.$ref
    ? definitions[schema.$ref.split("/").pop() ?? ""]
    : schema.anyOf?.find(({ type }) => type !== "null");
  if (inner) return { ...resolved(inner, definitions), default: schema.default };
  const result = { ...schema };
  const item = schema.items ?? schema.prefixItems?.[0];
  if (item) result.items = resolved(item, definitions);
  if (schema.const !== undefined) result.enum = [schema.const];
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, field]) => [name, resolved(field, definitions)]);
    result.properties = Object.fromEntries(fields);
  }
  return result;
}

export function textOf(value: Value | undefined): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return value.map(textOf).join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Text that is not of the type is sent as it is, and the server says what is wrong with it. */
export function valueFrom(text: string, schema: Schema): Value {
  if (!text) return null;
  if (schema.enum) return schema.enum.find((each) => textOf(each) === text) ?? text;
  if (schema.type === "boolean") return text === "yes";
  if (schema.type === "integer" || schema.type === "number") return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  if (schema.type === "object" || schema.items?.type === "object") return parsed(text);
  if (schema.type !== "array") return text;
  const item = schema.items ?? {};
  const parts = text.split(item.type === "string" && !item.format ? /\s*,\s*/ : /[\s,]+/);
  return parts.filter(Boolean).map((part) => valueFrom(part, item));
}

export function optionsOf(schema: Schema): Option[] | undefined {
  const values = schema.type === "boolean" ? [true, false] : schema.enum;
  return values?.map((value) => [textOf(value), textOf(value)]);
}

/** What an empty control shows. */
export function hintOf(schema: Schema): string {
  if (schema.type === "array") return "A list, with commas";
  return FORMATS[schema.format ?? ""] ?? (schema.type === "integer" && !schema.enum ? "A number" : "");
}

function parsed(text: string): Value {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
