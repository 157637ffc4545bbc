/** Enter sends the form that a text area is in, and Shift+Enter starts a new line. */
export function sendOnEnter(box: HTMLTextAreaElement): void {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form?.requestSubmit();
  });
}
