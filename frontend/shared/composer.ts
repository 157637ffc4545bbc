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
      box.dispatchEvent(new Event("input"));
      box.focus();
    });
  }
}

/** Text with columns is shown in a fixed-width font. Call the result after setting the value. */
export function keepColumns(box: HTMLTextAreaElement): () => void {
  const fit = () => box.classList.toggle("has-columns", box.value.includes("\n") && /\t| {3}|\|/.test(box.value));
  box.addEventListener("input", fit);
  fit();
  return fit;
}
