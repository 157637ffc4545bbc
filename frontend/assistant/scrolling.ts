const NEAR_PX = 40;

/** Keeps the end of `content` in view as it grows, until the reader scrolls up. */
export class Scrolling {
  private isFollowing = true;
  private top = 0;

  constructor(
    private readonly scroller: HTMLElement,
    content: HTMLElement,
  ) {
    scroller.addEventListener("scroll", () => {
      const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_PX;
      if (isAtEnd || scroller.scrollTop < this.top) this.isFollowing = isAtEnd;
      this.top = scroller.scrollTop;
    });
    const observer = new ResizeObserver(() => this.isFollowing && this.toEnd());
    observer.observe(content);
    observer.observe(scroller);
  }

  toEnd(): void {
    this.isFollowing = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  toTopOf(part: HTMLElement): void {
    this.isFollowing = false;
    this.scroller.scrollTop = part.offsetTop;
  }
}
