/** The parts of `GET /api/labs/{id}/status` that the chat uses. */

import type { Requirement } from "./requirements";

export interface Message {
  seq: number;
  role: "user" | "assistant";
  kind: "chat" | "progress";
  content: string;
  choices?: string[];
  changes?: string[];
}

export interface Spec {
  title: string;
  level: string;
  kind: "build" | "troubleshoot";
  objectives: string[];
  assumptions: string[];
  constraints: Record<"routers" | "switches" | "hosts" | "time_minutes", number | null>;
}

export interface Status {
  title: string;
  status: string;
  current_agent: "planner" | "designer" | "author" | "validator" | "rca" | null;
  verdict: "passed" | "failed" | "skipped" | "unavailable" | null;
  error: string | null;
  requirements: Requirement[];
  retry_count: number;
  max_retries: number;
  conversation: { messages: Message[]; awaiting_user_input: boolean };
  progress: {
    exercise_spec: Spec | null;
    design_output: { platforms: Record<string, string> } | null;
    draft_lab_guide: { estimated_time_minutes: number } | null;
    validation_result: { summary: { passed_steps: number; total_steps: number }; duration_seconds: number } | null;
  };
}

/** What `GET /api/labs/{id}` adds to the status. */
export interface Detail {
  revisions: { number: number; is_current: boolean }[];
  draft: { workflow_id: string; changed: boolean } | null;
}

/** `held`: the form's edits are applied, and the lab is not yet made of them. */
export type Phase = "asking" | "planning" | "held" | "generating" | "completed" | "failed";

export function phaseOf({ status, conversation }: Status): Phase {
  if (status === "completed" || status === "failed") return status;
  if (status === "planner_complete") return "held";
  if (status !== "planner_running") return "generating";
  return conversation.awaiting_user_input ? "asking" : "planning";
}
