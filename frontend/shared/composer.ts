/** Enter sends the form that a text area is in, and Shift+Enter starts a new line. */
export function sendOnEnter(box: HTMLTextAreaElement): void {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form?.requestSubmit();
  });
}

/** A click on an example puts its words in the box, to be changed or sent. */
export function offerExamples(examples: HTMLElement[], box: HTMLTextAreaElement): void {
  for (const example of examples) {
    example.addEventListener("click", () => {
      box.value = example.textContent ?? "";
      box.focus();
    });
  }
}
