/** Draws the tables, and keeps what is typed into them until the server has taken it. */

import { el, findAll, icon } from "../../shared/dom";
import type { Origin } from "./patch";
import { type Cell, Entry, type Row, type Table } from "./rows";

export type Mistake = Origin & { message: string };

export class Editor {
  private readonly entries = new Map<string, Entry>();
  private readonly openTables = new Map<string, boolean>();
  private readonly openRows = new Set<string>();
  private tables: Table[] = [];
  private mistakes: Mistake[] = [];

  constructor(
    private readonly root: HTMLElement,
    private readonly onEdit: () => void,
  ) {}

  get pending(): Entry[] {
    return [...this.entries.values()].filter((entry) => entry.isPending);
  }

  /** The cells that show a statement which passes the test. */
  cellsOf(test: (statement: NonNullable<Cell["statement"]>) => boolean): Origin[] {
    const found: Origin[] = [];
    for (const row of this.tables.flatMap(({ rows }) => rows)) {
      for (const { field, statement, value } of row.columns.flat()) {
        if (statement && value && test(statement)) found.push({ row: row.id, field });
      }
    }
    return found;
  }

  load(tables: Table[]): void {
    this.tables = tables;
  }

  forget(): void {
    this.entries.clear();
    this.openRows.clear();
  }

  draw(mistakes = this.mistakes): void {
    const focused = document.activeElement;
    const caret = focused instanceof HTMLInputElement ? focused.selectionStart : null;
    this.mistakes = mistakes;
    const tables = this.tables.map((table) => this.drawTable(table));
    this.root.replaceChildren(...tables.filter((table) => table !== undefined));
    const again = this.focus(focused instanceof HTMLElement ? focused.dataset.focus : undefined, true);
    if (again instanceof HTMLInputElement) again.setSelectionRange(caret, caret);
    this.onEdit();
  }

  private focus(id: string | undefined, preventScroll = false): HTMLElement | undefined {
    const control = findAll("[data-focus]", this.root).find(({ dataset }) => id && dataset.focus?.startsWith(id));
    control?.focus({ preventScroll });
    return control;
  }

  private entriesOf(table: Table): Entry[] {
    const shown = new Set<Entry>();
    for (const row of table.rows) {
      const known = this.entries.get(row.id);
      const entry = known?.isPending ? known : new Entry(table.id, row);
      entry.row = row;
      this.entries.set(row.id, entry);
      shown.add(entry);
    }
    for (const entry of this.pending) {
      const home = this.tables.some(({ id }) => id === entry.table) ? entry.table : this.tables.at(-1)?.id;
      if (home === table.id) shown.add(entry);
    }
    return [...shown];
  }

  private drawTable(table: Table): HTMLElement | undefined {
    const entries = this.entriesOf(table);
    if (!entries.length && !table.adding) return undefined;
    const hasMistake = entries.some(({ row }) => this.mistakes.some((mistake) => mistake.row === row.id));
    const headings = table.headings.map((text) => el("th", { scope: "col" }, text));
    const grid = el(
      "table",
      { "aria-label": table.title },
      el("thead", {}, el("tr", {}, ...headings, el("td"))),
      el("tbody", {}, ...entries.flatMap((entry) => this.drawRow(entry))),
    );
    const count = entries.length > 0 && el("span", { class: "badge" }, String(entries.length));
    const summary = el("summary", { "data-focus": `${table.id}|summary` }, el("h3", {}, table.title), count);
    const details = el(
      "details",
      { "data-table": table.id, open: hasMistake || (this.openTables.get(table.id) ?? table.isOpen) },
      summary,
      table.note && el("p", { class: "help" }, table.note),
      entries.length > 0 && el("div", { class: "rows" }, grid),
      this.drawAdding(table),
    );
    summary.addEventListener("click", () => this.openTables.set(table.id, !details.open));
    return details;
  }

  private drawAdding({ id, title, adding }: Table): HTMLElement | undefined {
    if (!adding) return undefined;
    const groups = adding.choices?.map(([label, options]) =>
      el("optgroup", { label }, ...options.map(([value, text]) => el("option", { value }, text))),
    );
    const menu = groups && el("select", { "aria-label": `${title}: what to add` }, ...groups);
    const attributes = { class: "button small", type: "button", "data-focus": `${id}|add` };
    const button = el("button", attributes, icon("plus"), adding.label);
    button.addEventListener("click", () => {
      const row = adding.row(menu?.value ?? "");
      this.entries.set(row.id, new Entry(id, row));
      this.openTables.set(id, true);
      this.draw();
      this.focus(`${row.id}|`);
    });
    return el("div", { class: "row adding" }, menu, button);
  }

  private drawRow(entry: Entry): HTMLElement[] {
    const { row } = entry;
    const mistakes = this.mistakes.filter((mistake) => mistake.row === row.id);
    const noteId = `mistake-${this.mistakes.findIndex((mistake) => mistake.row === row.id)}`;
    const isWrong = ({ field }: Cell) =>
      mistakes.some((each) => (each.field ? each.field === field : entry.has(field) || !entry.typed.size));
    const columns = row.columns.map((cells, index) => {
      const isOpen = row.isNew || this.openRows.has(`${row.id}|${index}`);
      const isFilled = ({ field }: Cell) => entry.text(field) !== "" || entry.has(field);
      const shown = cells.filter((cell) => isOpen || !cell.isOptional || isFilled(cell));
      const controls = shown.map((cell) => this.drawCell(entry, cell, isWrong(cell) ? noteId : undefined));
      const more = shown.length < cells.length && this.drawMore(row, index, cells, shown);
      const content = el("div", { class: "cells" }, ...controls, more);
      return index === 0 && cells[0]?.isFixed ? el("th", { scope: "row" }, content) : el("td", {}, content);
    });
    columns.push(el("td", {}, this.drawRemoval(entry)));
    const lines = [el("tr", { class: entry.isRemoved && "removed" }, ...columns)];
    const colspan = String(columns.length);
    const note = (child: HTMLElement) => el("tr", { class: "note" }, el("td", { colspan }, child));
    const told = [...new Set(mistakes.map(({ message }) => message))].join(" ");
    if (told) lines.push(note(el("p", { id: noteId, class: "mistake" }, icon("warning"), " ", told)));
    if (row.help) lines.push(note(el("p", { class: "help" }, row.help)));
    return lines;
  }

  private drawMore(row: Row, index: number, cells: Cell[], shown: Cell[]): HTMLElement {
    const hidden = cells.filter((cell) => !shown.includes(cell));
    const isScope = index === row.columns.length - 1;
    const text = shown.length || !isScope ? "More…" : "Whole lab…";
    const label = `${text} ${row.name}: ${hidden.map((cell) => cell.label).join(", ")}`;
    const button = el("button", { class: "button quiet small", type: "button", "aria-label": label }, text);
    button.addEventListener("click", () => {
      this.openRows.add(`${row.id}|${index}`);
      this.draw();
      this.focus(`${row.id}|${hidden[0]?.field}|`);
    });
    return button;
  }

  private drawCell(entry: Entry, cell: Cell, mistakeId: string | undefined): HTMLElement {
    if (cell.isFixed) return el("span", { class: "fixed" }, cell.value);
    const control = cell.options
      ? el("select", {}, ...cell.options.map(([value, text]) => el("option", { value }, text)))
      : el("input", { list: cell.suggestions, placeholder: cell.hint, autocomplete: "off", spellcheck: "false" });
    control.value = entry.typed.get(cell.field) ?? cell.value;
    control.disabled = entry.isRemoved;
    control.dataset.focus = `${entry.row.id}|${cell.field}|`;
    control.setAttribute("aria-label", `${cell.label} of ${entry.row.name}`);
    if (mistakeId) control.setAttribute("aria-invalid", "true");
    if (cell.statement?.quote) control.title = `You wrote: ${cell.statement.quote}`;
    const mark = () => {
      const origin = cell.statement && cell.value ? "stated" : "chosen";
      control.dataset.origin = entry.has(cell.field) || entry.row.isNew ? "edited" : origin;
      control.setAttribute("aria-describedby", mistakeId ?? `legend-${control.dataset.origin}`);
    };
    mark();
    control.addEventListener("input", () => {
      if (control.value === cell.value) entry.typed.delete(cell.field);
      else entry.typed.set(cell.field, control.value);
      mark();
      this.onEdit();
    });
    return cell.isCaptioned ? el("label", {}, cell.label, control) : control;
  }

  private drawRemoval(entry: Entry): HTMLElement | undefined {
    const { id, name, isNew, remove, removal } = entry.row;
    if (!remove && !isNew) return undefined;
    const word = entry.isRemoved ? "Keep" : removal;
    const label = `${word ?? "Remove"} ${name}`;
    const style = word ? "button small" : "button quiet small square";
    const attributes = { class: style, type: "button", "aria-label": label, title: label };
    const button = el("button", attributes, word ?? icon("trash"));
    button.dataset.focus = `${id}|remove`;
    button.addEventListener("click", () => {
      if (isNew) this.entries.delete(id);
      else entry.isRemoved = !entry.isRemoved;
      this.draw();
      if (isNew) this.focus(`${entry.table}|add`);
    });
    return button;
  }
}
