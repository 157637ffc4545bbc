/** A Formation, as `vector_app/formation/types.py` sends it. */

type Mode = "single" | "grid" | "carousel" | "list";
type Size = "tiny" | "small" | "medium" | "large";
export type AtomType = "text" | "number" | "price" | "image" | "rating" | "badge" | "button";
export type WidgetType =
  "product_card" | "product_list" | "comparison_table" | "image_carousel" | "text_block" | "quick_replies";

export interface Atom {
  type: AtomType;
  value: unknown;
  meta: {
    field?: string;
    label?: string;
    style?: "heading" | "body" | "caption";
    format?: "currency" | "percent" | "compact";
    currency?: string | null;
    size?: "small" | "medium" | "large";
    variant?: "success" | "warning" | "danger";
    action?: "open_lab" | "start_lab" | "query";
    lab_id?: string;
    query?: string;
  };
}

export interface Widget {
  id: string;
  type: WidgetType;
  size: Size;
  priority: number;
  atoms: Atom[];
  children: Widget[];
  meta: { fields?: string[] };
}

export interface Formation {
  mode: Mode;
  grid: { rows: number; cols: number } | null;
  widgets: Widget[];
  meta: { total: number; offset: number; summary: Widget | null; replies: Widget | null };
}

/** What the page around the widgets does for them. */
export interface Host {
  /** Where a button's failure is told. */
  notice: HTMLElement;
  /** Sends a follow-up in plain words. Without it, the buttons that would are left out. */
  ask?: (query: string) => void;
  /** Gives a control to put on a card, such as a box to tick. */
  control?: (card: Widget) => HTMLElement;
}
