import "./drafts.css";
import { startRun } from "../editor/stream";
import { post } from "../shared/api";
import { leaveFor, whileBusy } from "../shared/busy";
import { sendOnEnter } from "../shared/composer";
import { find, findAll } from "../shared/dom";

const form = find("#create");
const description = find<HTMLTextAreaElement>("#description");
const blank = find("#blank");

/** The run goes on without this page, and the draft's own page takes up its events. */
async function draw(message: string): Promise<string> {
  for await (const event of startRun({ message })) {
    if (event.workflowId) return event.workflowId;
    if (event.type === "error") throw new Error(event.content);
  }
  throw new Error("The connection was cut. Reload this page to see whether the draft was made.");
}

sendOnEnter(description);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(find("button", form), find("#problem"), async () => {
    const id = await draw(description.value);
    description.value = "";
    await leaveFor(`/editor/${id}`);
  });
});

blank.addEventListener("click", () =>
  whileBusy(blank, find("#problem"), async () => {
    const draft = await post<{ workflowId: string }>("/api/workflows");
    await leaveFor(`/editor/${draft.workflowId}`);
  }),
);

for (const example of findAll(".chip")) {
  example.addEventListener("click", () => {
    description.value = example.textContent ?? "";
    description.focus();
  });
}
