import { el } from "../shared/dom";
import { type Control, field, offer, textBox } from "./fields";
import type { Answer, Question } from "./stream";

function controlFor({ options, currentValue, suggestedValue, required }: Question): Control {
  const pairs = (options ?? []).map((option): [string, string] => [option, option]);
  const control = pairs.length ? offer(el("select"), pairs) : textBox();
  control.value = suggestedValue ?? currentValue ?? "";
  control.required = required;
  return control;
}

/** The title is not shown, since a question that is asked again gives the reason itself. */
export function questionForm(
  title: string,
  questions: Question[],
  answer: (answers: Answer[], button: Element) => void,
): HTMLElement {
  const asked = questions.map((question) => ({ question, control: controlFor(question) }));
  const button = el("button", { class: "button primary" }, "Answer");
  const fields = asked.map(({ question, control }) => field(question.question, control));
  const form = el(
    "form",
    { class: "questions", "aria-label": title },
    el("fieldset", { class: "stack" }, ...fields, button),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(
      asked.map(({ question, control }) => ({ id: question.id, value: control.value })),
      button,
    );
  });
  return form;
}
