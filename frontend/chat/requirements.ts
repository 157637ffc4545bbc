/** What became of each thing that was asked for. `labs/requirements.html` draws the same for the lab's page. */

import { el } from "../shared/dom";

export const STATES = {
  not_read: { label: "Not read", tone: "warn" },
  not_kept: { label: "Not kept", tone: "danger" },
  read: { label: "Read", tone: "info" },
  kept: { label: "Kept", tone: "ok" },
  context: { label: "Context", tone: "" },
};

export interface Requirement {
  quote: string;
  state: keyof typeof STATES;
  detail: string;
}

export const isMissed = ({ state }: Requirement) => state === "not_read" || state === "not_kept";

export function drawRequirements(requirements: Requirement[]): HTMLElement[] {
  const place = (row: Requirement) => (isMissed(row) ? -1 : Number(row.state === "context"));
  return requirements
    .toSorted((a, b) => place(a) - place(b))
    .map(({ quote, state, detail }) =>
      el(
        "li",
        { "data-state": state },
        el("span", { class: `badge ${STATES[state].tone}` }, STATES[state].label),
        el("q", {}, quote),
        el("p", { class: "muted" }, detail),
      ),
    );
}
