/** The agent's server-sent events. */

import { createParser } from "eventsource-parser";
import { respond, unreachable } from "../shared/api";

export interface Question {
  id: string;
  nodeId: string;
  nodeTitle: string;
  question: string;
  required: boolean;
  currentValue?: string;
  suggestedValue?: string;
  options?: string[];
}

export interface Answer {
  id: string;
  value: string;
}

export interface AgentEvent {
  id: number;
  type: "status" | "message" | "action" | "question" | "error" | "crdt_sync_required" | "workflow_ready" | "complete";
  runId: string;
  workflowId?: string;
  content?: string;
  questions?: Question[];
  metadata?: { nodeCount?: number; connectionCount: number; madeBy?: string };
}

/** Throws ApiError if the request is refused, or the stream is cut. */
async function* read(url: string, request: RequestInit): AsyncGenerator<AgentEvent> {
  const { body } = await respond(url, request);
  if (!body) return;
  const arrived: AgentEvent[] = [];
  const parser = createParser({ onEvent: ({ id, data }) => arrived.push({ ...JSON.parse(data), id: Number(id) }) });
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (;;) {
      const { done, value } = await reader.read().catch(unreachable);
      if (done) return;
      parser.feed(value);
      yield* arrived.splice(0);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

export function startRun(body: { workflowId?: string; message?: string; answers?: Answer[] }) {
  const headers = { "Content-Type": "application/json" };
  return read("/api/workflows/chat", { method: "POST", headers, body: JSON.stringify(body) });
}

export function eventsAfter(draft: string, last: number) {
  return read(`/api/workflows/${draft}/events?after=${last}`, { cache: "no-store" });
}
