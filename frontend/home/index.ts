import "./home.css";
import { post } from "../shared/api";
import { leaveFor, whileBusy } from "../shared/busy";
import { sendOnEnter } from "../shared/composer";
import { find, findAll } from "../shared/dom";

const form = find("#create");
const prompt = find<HTMLTextAreaElement>("#prompt");

sendOnEnter(prompt);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(find("button", form), find("#problem"), async () => {
    const lab = await post<{ lab_id: string }>("/api/labs/create", { prompt: prompt.value });
    prompt.value = "";
    await leaveFor(`/labs/${lab.lab_id}/chat`);
  });
});

for (const example of findAll("#examples button")) {
  example.addEventListener("click", () => {
    prompt.value = example.textContent ?? "";
    prompt.focus();
  });
}
