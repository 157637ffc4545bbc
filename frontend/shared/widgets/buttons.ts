import { onPress } from "../busy";
import { el, icon } from "../dom";
import { openAttempt, startLab } from "../labs";
import type { Atom, Host } from "./types";

/** There is none for an action that this page cannot take. */
export function drawButton({ value, meta }: Atom, host: Host, look = "button small"): HTMLElement | undefined {
  const label = meta.label ?? String(value);
  const { action, query } = meta;
  const lab = encodeURIComponent(meta.lab_id ?? "");

  if (action === "open_lab" && lab) return el("a", { class: look, href: pageOf(lab) }, label);
  if (action === "start_lab" && lab) {
    const button = el("button", { class: `${look} primary`, type: "button" }, icon("play"), label);
    onPress(button, host.notice, () => start(lab));
    return button;
  }
  if (action === "query" && query && host.ask) {
    const button = el("button", { class: look, type: "button" }, label);
    button.addEventListener("click", () => host.ask?.(query));
    return button;
  }
  return undefined;
}

/** A student knows a lab by the id of the assignment that sets it. */
const isAssignment = (lab: string) => lab.startsWith("asg_");

function pageOf(lab: string): string {
  return isAssignment(lab) ? `/assignments/${lab}` : `/labs/${lab}`;
}

function start(lab: string): Promise<void> {
  return isAssignment(lab) ? openAttempt(`/api/assignments/${lab}/open`) : startLab(lab);
}
