/** The stage-by-stage view of a generation. */

import { el, icon } from "../shared/dom";
import { count } from "../shared/words";
import { phaseOf, type Status } from "./status";

type State = "waiting" | "running" | "asking" | "done" | "failed" | "stopped" | "skipped";

const STAGES = [
  { name: "Plan", doing: "Agree on what the lab teaches" },
  { name: "Design", doing: "Lay out the network and its configs" },
  { name: "Write", doing: "Write the guide and the solution" },
  { name: "Prove", doing: "Type the solution into running devices" },
];
const PROVE = STAGES.length - 1;
const STAGE_OF_AGENT = { planner: 0, designer: 1, author: 2, validator: PROVE, rca: PROVE };
const ICONS: Partial<Record<State, string>> = { asking: "chat", done: "check", failed: "cross", stopped: "stop" };

export function drawStages(status: Status): HTMLElement[] {
  return STAGES.map(({ name, doing }, index) => {
    const [state, detail = doing] = stageAt(status, index);
    const mark = state === "running" ? el("span", { class: "spinner" }) : ICONS[state] && icon(ICONS[state]);
    return el(
      "li",
      { "data-state": state },
      el("span", { class: "mark", role: "img", "aria-label": state }, mark),
      el("div", {}, el("strong", {}, name), el("p", { class: "small muted" }, detail)),
    );
  });
}

export function proofSummary({ verdict, progress: { validation_result: result } }: Status): string {
  if (verdict === "skipped") return "Left out in a dry run";
  if (verdict === "unavailable" || !result) return "This machine cannot run labs";
  const { passed_steps, total_steps } = result.summary;
  return `${passed_steps} of ${count(total_steps, "task")} passed, in ${result.duration_seconds.toFixed(1)} s`;
}

function stageAt(status: Status, index: number): [State, string?] {
  const phase = phaseOf(status);
  if (phase === "completed" && index === PROVE) {
    const state = status.verdict === "passed" ? "done" : status.verdict === "failed" ? "failed" : "skipped";
    return [state, proofSummary(status)];
  }
  const current = currentStage(status);
  if (index < current) return ["done", madeBy(status, index)];
  if (index > current) return ["waiting"];
  if (phase === "held") return ["waiting"];
  if (phase === "asking") return ["asking", "Waiting for your answer"];
  if (phase === "failed") return ["stopped", "Stopped"];
  const isRepair = phase === "generating" && status.retry_count > 0;
  return ["running", isRepair ? `Repair ${status.retry_count} of ${status.max_retries}` : undefined];
}

function currentStage({ status, current_agent, progress, verdict }: Status): number {
  if (status === "planner_complete" || status === "generation_starting") return STAGE_OF_AGENT.designer;
  if (current_agent) return STAGE_OF_AGENT[current_agent];
  // With a verdict, the last generation finished, so what stopped is the planning of a change.
  if (status === "failed" && verdict) return STAGE_OF_AGENT.planner;
  const made = [progress.exercise_spec, progress.design_output, progress.draft_lab_guide];
  return made.includes(null) ? made.indexOf(null) : PROVE;
}

function madeBy({ progress }: Status, index: number): string | undefined {
  const { exercise_spec: spec, design_output: design, draft_lab_guide: guide } = progress;
  const summaries = [
    spec && count(spec.objectives.length, "objective"),
    design && count(Object.keys(design.platforms).length, "device"),
    guide && `About ${count(guide.estimated_time_minutes, "minute")} of work`,
  ];
  return summaries[index] ?? undefined;
}
