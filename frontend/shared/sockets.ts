const FIRST_RETRY_MS = 300;
export const LONGEST_RETRY_MS = 5000;

export function socketUrl(path: string): URL {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return url;
}

/** Waits longer before each try to connect again. */
export class Backoff {
  private delay = FIRST_RETRY_MS;

  retry(connect: () => unknown): void {
    // The jitter keeps a whole class from coming back in the same instant.
    setTimeout(connect, this.delay * (1 + Math.random() / 2));
    this.delay = Math.min(2 * this.delay, LONGEST_RETRY_MS);
  }

  reset(): void {
    this.delay = FIRST_RETRY_MS;
  }
}
