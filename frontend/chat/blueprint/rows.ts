/** The form's tables as data, and what has been typed into them. */

import type { Changes } from "./patch";
import type { Statement } from "./sheet";
import type { Option } from "./values";

export interface Cell {
  field: string;
  label: string;
  value: string;
  /** What stated the value. Without it, the value was chosen. */
  statement?: Statement;
  options?: Option[];
  /** The id of a `datalist`. */
  suggestions?: string;
  hint?: string;
  isFixed?: boolean;
  /** Whether the label is shown, as it must be where a column holds several cells. */
  isCaptioned?: boolean;
  /** Whether it is left out while it is empty, until the row is opened. */
  isOptional?: boolean;
}

export interface Row {
  id: string;
  name: string;
  columns: Cell[][];
  isNew?: boolean;
  help?: string;
  change?: (entry: Entry, changes: Changes) => void;
  remove?: (changes: Changes) => void;
  /** The word on its button, in place of a bin. */
  removal?: string;
}

export interface Table {
  id: string;
  title: string;
  headings: string[];
  rows: Row[];
  isOpen: boolean;
  note?: string;
  adding?: {
    label: string;
    /** Options under headings. Without them there is only a button. */
    choices?: [heading: string, options: Option[]][];
    row: (choice: string) => Row;
  };
}

/** What was done to one row. It holds on to the row, so it is still shown if the Blueprint changes meanwhile. */
export class Entry {
  readonly typed = new Map<string, string>();
  isRemoved = false;

  constructor(
    readonly table: string,
    public row: Row,
  ) {}

  get isPending(): boolean {
    return this.isRemoved || this.typed.size > 0 || Boolean(this.row.isNew);
  }

  cell(field: string): Cell | undefined {
    return this.row.columns.flat().find((cell) => cell.field === field);
  }

  text(field: string): string {
    return (this.typed.get(field) ?? this.cell(field)?.value ?? "").trim();
  }

  has(field: string): boolean {
    return this.typed.has(field);
  }
}

let added = 0;
export const newRowId = () => `new ${++added}`;
