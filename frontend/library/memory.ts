/** What a tab keeps over a reload. `subject` is the search for products that the follow-ups have been refining. */
interface Kept {
  session?: string;
  formation?: string;
  catalog?: string;
  subject?: string;
}

export class Memory {
  private readonly key: string;
  kept: Kept = {};

  constructor(user: string) {
    this.key = `library:${user}`;
    try {
      this.kept = JSON.parse(sessionStorage.getItem(this.key) ?? "{}");
    } catch {
      // A browser may forbid storage. The session then lasts as long as the page.
    }
  }

  keep(changes: Kept): void {
    this.kept = { ...this.kept, ...changes };
    try {
      sessionStorage.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      // As above.
    }
  }
}
