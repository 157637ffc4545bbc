/** What passes over the socket. vector_app/assistant/frames.py defines it. */

import type { Formation } from "../shared/widgets";

export interface Question {
  content: string;
  agent_mode?: boolean;
  agent_max_steps?: number;
  selected_tools?: string[];
  selected_data_sources?: string[];
  selected_prompts?: string[];
  files?: string[];
}

export type Command =
  | (Question & { type: "chat"; conversation_id: string | null; attempt_id: string | null })
  | { type: "tool_approval_response"; tool_call_id: string; approved: boolean }
  | { type: "stop_streaming" };

export interface Citation {
  number: number;
  source: string;
  title: string;
  locator: string;
  text: string;
  url: string;
}

export type Reason = "all_work_is_done" | "answered" | "no_model" | "max_steps" | "deadline" | "stopped" | "error";

export interface FinalAnswer {
  type: "chat_response" | "agent_final_response";
  message: string;
  citations: Citation[];
  reason: Reason;
  incomplete: boolean;
  made_by: string;
  steps?: number;
}

export type Arguments = Record<string, unknown>;

export interface ToolData {
  formation?: Formation;
  link?: { title: string; url: string };
}

export type ToolFrame = { tool_call_id: string; tool_name: string } & (
  | { type: "tool_approval_request"; arguments: Arguments; description: string }
  | { type: "tool_start"; arguments: Arguments }
  | { type: "tool_complete"; result: string; data: ToolData | null }
  | { type: "tool_error"; error: string }
);

export type Frame = { conversation_id: string | null; exchange: number | null } & (
  | ToolFrame
  | FinalAnswer
  | { type: "token_stream"; token: string }
  | { type: "agent_step_update"; current_step: number; max_steps: number }
  | { type: "canvas_content"; content: string }
  | { type: "error"; message: string }
  | { type: "response_complete" }
);
