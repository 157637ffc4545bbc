import { post } from "./api";
import { leaveFor } from "./busy";

/** Goes to the workbench of the attempt that a POST to `url` gives. */
export async function openAttempt(url: string): Promise<void> {
  const attempt = await post<{ attempt_id: string }>(url);
  await leaveFor(`/attempts/${attempt.attempt_id}`);
}

export const startLab = (lab: string) => openAttempt(`/api/labs/${lab}/attempts`);
