import "./drafts.css";
import { startRun } from "../editor/stream";
import { post } from "../shared/api";
import { leaveFor, onPress, onSubmit } from "../shared/busy";
import { offerExamples, sendOnEnter } from "../shared/composer";
import { find, findAll } from "../shared/dom";

const description = find<HTMLTextAreaElement>("#description");
const problem = find("#problem");

/** The run goes on without this page, and the draft's own page takes up its events. */
async function draw(message: string): Promise<string> {
  for await (const event of startRun({ message })) {
    if (event.workflowId) return event.workflowId;
    if (event.type === "error") throw new Error(event.content);
  }
  throw new Error("The connection was cut. Reload this page to see whether the draft was made.");
}

sendOnEnter(description);
offerExamples(findAll(".chip"), description);
onSubmit(find("#create"), problem, async () => {
  const id = await draw(description.value);
  description.value = "";
  await leaveFor(`/editor/${id}`);
});
onPress(find("#blank"), problem, async () => {
  const draft = await post<{ workflowId: string }>("/api/workflows");
  await leaveFor(`/editor/${draft.workflowId}`);
});
