import { isMissed, type Requirement, STATES } from "../requirements";
import type { Row, Table } from "./rows";

/** What was not read or not kept. It is filled in in the other tables, and dismissed here. */
export function missedTable(requirements: Requirement[]): Table {
  const rows = requirements.filter(isMissed).map(
    ({ quote, state, detail }): Row => ({
      id: `missed ${quote} ${detail}`,
      name: quote,
      columns: [
        [{ field: "quote", label: "", value: `“${quote}”`, isFixed: true }],
        [{ field: "detail", label: "", value: `${STATES[state].label}. ${detail}`, isFixed: true }],
      ],
      removal: "Dismiss",
      remove: (changes) => changes.dismiss(quote),
    }),
  );
  return {
    id: "missed",
    title: "Not read or not kept",
    note: "Fill in below what you meant, then dismiss the row. Dismissing alone goes on without it.",
    headings: ["You wrote", "What became of it"],
    rows,
    isOpen: true,
  };
}
