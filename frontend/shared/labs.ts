/** What both the chat and the lab's page do to a lab. */

import { post, remove } from "./api";
import { leaveFor, whileBusy } from "./busy";
import { find } from "./dom";

export async function startLab(lab: string): Promise<void> {
  const attempt = await post<{ attempt_id: string }>(`/api/labs/${lab}/attempts`);
  await leaveFor(`/attempts/${attempt.attempt_id}`);
}

export function enableDeleting(lab: string): void {
  const dialog = find("#delete-dialog");
  const button = find(".button.danger", dialog);
  button.addEventListener("click", () =>
    whileBusy(button, find(".notice", dialog), async () => {
      await remove(`/api/labs/${lab}`);
      location.replace("/");
    }),
  );
}
