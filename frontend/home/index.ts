import "./home.css";
import { post } from "../shared/api";
import { leaveFor, onSubmit } from "../shared/busy";
import { keepColumns, offerExamples, sendOnEnter } from "../shared/composer";
import { find, findAll } from "../shared/dom";

const prompt = find<HTMLTextAreaElement>("#prompt");

sendOnEnter(prompt);
keepColumns(prompt);
offerExamples(findAll("#examples button"), prompt);
onSubmit(find("#create"), find("#problem"), async () => {
  const lab = await post<{ lab_id: string }>("/api/labs/create", { prompt: prompt.value });
  prompt.value = "";
  await leaveFor(`/labs/${lab.lab_id}/chat`);
});
