/** The parts of a reply from `POST /api/v1/chat/pipeline` and `GET /api/formations/{id}` that the library uses. */

import type { Formation } from "../shared/widgets";

export interface Reply {
  session_id: string;
  formation_id: string;
  status: "searching" | "templating" | "applying" | "completed" | "failed";
  messages: string[];
  error: string | null;
  formation: Formation | null;
  delta: { trigger: string; action: { type: string; tool: string } } | null;
  made_by: string;
  notices: string[];
  total_ms: number;
}

export const isOver = ({ status }: Reply) => status === "completed" || status === "failed";
