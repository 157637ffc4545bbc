/** The line being typed, and the lines typed before it. */

const HISTORY_LINES = 100;

export class LineEditor {
  /** The text on each side of the cursor. */
  before = "";
  after = "";
  private recalled: number;
  private draft = "";

  constructor(public history: string[]) {
    this.recalled = history.length;
  }

  get line(): string {
    return this.before + this.after;
  }

  set line(text: string) {
    [this.before, this.after] = [text, ""];
  }

  insert(text: string): void {
    this.before += text.replaceAll("\t", " ").replace(/\p{Cc}/gu, "");
  }

  /** Moves the cursor over what `pattern` matches just before it. */
  left(pattern: RegExp): void {
    this.after = this.eraseLeft(pattern) + this.after;
  }

  right(pattern: RegExp): void {
    this.before += this.eraseRight(pattern);
  }

  eraseLeft(pattern: RegExp): string {
    const erased = this.before.match(new RegExp(`(?:${pattern.source})$`, "u"))?.[0] ?? "";
    this.before = this.before.slice(0, this.before.length - erased.length);
    return erased;
  }

  eraseRight(pattern: RegExp): string {
    const erased = this.after.match(new RegExp(`^(?:${pattern.source})`, "u"))?.[0] ?? "";
    this.after = this.after.slice(erased.length);
    return erased;
  }

  recall(step: -1 | 1): void {
    const wanted = this.recalled + step;
    if (wanted < 0 || wanted > this.history.length) return;
    if (this.recalled === this.history.length) this.draft = this.line;
    this.recalled = wanted;
    this.line = this.history[wanted] ?? this.draft;
  }

  remember(): void {
    if (this.line.trim() && this.line !== this.history.at(-1)) {
      this.history = [...this.history, this.line].slice(-HISTORY_LINES);
    }
  }

  /** Empties the editor, and gives what it held. */
  take(): string {
    const line = this.line;
    this.line = "";
    this.recalled = this.history.length;
    return line;
  }
}

const CHARACTER = /.\p{M}*/u;
const WORD_BEFORE = /\S*\s*/;
const WORD_AFTER = /\s*\S*/;
const EVERYTHING = /.*/;

type Edit = (editor: LineEditor) => void;

/** Each edit, after the keys that make it as a terminal sends them. The control keys are those of IOS. */
const BINDINGS: [keys: string[], Edit][] = [
  [["\x1b[D", "\x02"], (editor) => editor.left(CHARACTER)],
  [["\x1b[C", "\x06"], (editor) => editor.right(CHARACTER)],
  [["\x1b[1;5D", "\x1b[1;3D", "\x1bb"], (editor) => editor.left(WORD_BEFORE)],
  [["\x1b[1;5C", "\x1b[1;3C", "\x1bf"], (editor) => editor.right(WORD_AFTER)],
  [["\x1b[H", "\x01"], (editor) => editor.left(EVERYTHING)],
  [["\x1b[F", "\x05"], (editor) => editor.right(EVERYTHING)],
  [["\x7f"], (editor) => editor.eraseLeft(CHARACTER)],
  [["\x1b[3~", "\x04"], (editor) => editor.eraseRight(CHARACTER)],
  [["\x17", "\x1b\x7f", "\b"], (editor) => editor.eraseLeft(WORD_BEFORE)],
  [["\x15", "\x18"], (editor) => editor.eraseLeft(EVERYTHING)],
  [["\x0b"], (editor) => editor.eraseRight(EVERYTHING)],
];

export const EDITS = new Map(BINDINGS.flatMap(([keys, edit]) => keys.map((key) => [key, edit] as const)));

export const RECALLS = new Map<string, -1 | 1>([
  ["\x1b[A", -1],
  ["\x10", -1],
  ["\x1b[B", 1],
  ["\x0e", 1],
]);
