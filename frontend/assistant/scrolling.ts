const NEAR_PX = 40;

/** Keeps the end of `content` in view as it grows, until the reader scrolls up. The function given back goes there. */
export function followEnd(scroller: HTMLElement, content: HTMLElement): () => void {
  let isFollowing = true;
  let top = 0;
  const toEnd = () => {
    isFollowing = true;
    scroller.scrollTop = scroller.scrollHeight;
  };
  scroller.addEventListener("scroll", () => {
    const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_PX;
    if (isAtEnd || scroller.scrollTop < top) isFollowing = isAtEnd;
    top = scroller.scrollTop;
  });
  const observer = new ResizeObserver(() => isFollowing && toEnd());
  observer.observe(content);
  observer.observe(scroller);
  return toEnd;
}
