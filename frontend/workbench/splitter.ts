/** A bar between two panes, moved by dragging or by the arrow keys. It sets the CSS property in `data-share`. */

const [LEAST, MOST, STEP] = [15, 75, 3];

export function enableSplitter(bar: HTMLElement): void {
  const panes = bar.parentElement as HTMLElement;
  const property = bar.dataset.share ?? "";
  const isUpright = bar.getAttribute("aria-orientation") === "vertical";
  let share = Number.parseFloat(localStorage.getItem(property) ?? getComputedStyle(panes).getPropertyValue(property));

  function show(): void {
    panes.style.setProperty(property, `${share}%`);
    bar.setAttribute("aria-valuenow", String(Math.round(share)));
  }

  function move(wanted: number): void {
    share = Math.min(Math.max(wanted, LEAST), MOST);
    localStorage.setItem(property, String(share));
    show();
  }

  bar.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    bar.setPointerCapture(event.pointerId);
  });
  bar.addEventListener("pointermove", (event) => {
    if (!bar.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = panes.getBoundingClientRect();
    move(100 * (isUpright ? (event.clientX - left) / width : (event.clientY - top) / height));
  });
  bar.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP }[event.key];
    if (!step) return;
    event.preventDefault();
    move(share + step);
  });
  show();
}
