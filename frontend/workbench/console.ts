/** One device's console: what each key does, and when. The server echoes lines; only the unsent one is drawn here. */

import { Display } from "./display";
import { EDITS, LineEditor, RECALLS } from "./line";
import type { Memory } from "./memory";
import type { Keystroke, Screen } from "./socket";

const CTRL_C = "\x03";
const CTRL_Z = "\x1a";

export class DeviceConsole {
  readonly display: Display;
  private readonly editor: LineEditor;
  /** Undefined while the lab cannot be reached. */
  private screen: Screen | undefined;
  private awaiting: "echo" | "completion" | undefined;
  /** The line that was sent, which stays in view until its echo takes its place. */
  private sent = "";
  /** Keys wait for their prompt, since only the prompt says whether they are a password. */
  private typedAhead: (() => void)[] = [];

  constructor(
    private readonly device: string,
    panel: HTMLElement,
    private readonly send: (keystroke: Keystroke) => void,
    private readonly memory: Memory,
    leave: () => void,
  ) {
    this.editor = new LineEditor(memory.get<string[]>(`history:${device}`, []));
    this.display = new Display(panel, `Console of ${device}. Press Escape to leave it.`, {
      key: (key) => (key === CTRL_C ? this.interrupt() : this.queue(() => this.press(key))),
      paste: (text) => this.paste(text),
      leave,
    });
  }

  show(screen: Screen): void {
    // Half a password must not turn up at another prompt.
    if (this.screen?.secret && !screen.secret) this.editor.take();
    if (screen.replace || (screen.text && this.awaiting === "echo")) this.awaiting = undefined;
    this.screen = screen;
    this.display.print(screen.text, screen.replace);
    this.carryOn();
  }

  complete(line: string, completed: string): void {
    if (this.awaiting !== "completion") return;
    if (this.editor.before === line) this.editor.before = completed;
    this.release();
  }

  /** No answer is coming to what was sent. */
  release(): void {
    this.awaiting = undefined;
    this.carryOn();
  }

  disconnect(): void {
    if (this.screen?.secret) this.editor.take();
    this.screen = this.awaiting = undefined;
    this.carryOn();
  }

  dropTypeAhead(): void {
    this.typedAhead = [];
  }

  private get isReady(): boolean {
    return this.screen !== undefined && !this.screen.busy && !this.awaiting;
  }

  private queue(action: () => void): void {
    this.typedAhead.push(action);
    this.carryOn();
  }

  private carryOn(): void {
    while (this.isReady && this.typedAhead.length) this.typedAhead.shift()?.();
    const { screen, editor } = this;
    if (!screen || screen.busy) this.display.edit("", "");
    else if (screen.secret) this.display.edit(screen.prompt, "");
    else if (this.awaiting === "echo") this.display.edit(screen.prompt + this.sent, "");
    else this.display.edit(screen.prompt + editor.before, editor.after);
  }

  private press(key: string): void {
    const { editor, device } = this;
    const isSecret = this.screen?.secret;
    const isCommand = !isSecret && !this.screen?.literal;
    const [edit, step] = [EDITS.get(key), RECALLS.get(key)];
    if (edit) {
      edit(editor);
    } else if (step) {
      if (!isSecret) editor.recall(step);
    } else if (key === "\r" || key === CTRL_Z) {
      if (isCommand) this.remember();
      this.enter([editor.take() + (key === CTRL_Z ? CTRL_Z : "")]);
    } else if (key === "?" && isCommand) {
      this.enter([`${editor.line}?`]);
    } else if (key === "\t" && isCommand) {
      this.awaiting = "completion";
      this.send({ type: "complete", device, line: editor.before });
    } else if (!key.startsWith("\x1b")) {
      editor.insert(key);
    }
  }

  /** Pasted lines stay out of the history: any of them may answer a password prompt. */
  private paste(text: string): void {
    const [first = "", ...others] = text.split(/\r\n|\r|\n/);
    const last = others.pop();
    if (last === undefined) {
      this.queue(() => this.editor.insert(first));
      return;
    }
    this.queue(() => {
      const { before, after } = this.editor;
      this.editor.take();
      this.enter([before + first, ...others]);
      this.typedAhead.unshift(() => {
        this.editor.insert(last);
        this.editor.after = after;
      });
    });
  }

  private enter(lines: string[]): void {
    this.awaiting = "echo";
    this.sent = lines[0]?.replace(/\p{Cc}/gu, "") ?? "";
    this.send({ type: "input", device: this.device, lines });
  }

  private interrupt(): void {
    this.dropTypeAhead();
    if (!this.screen) return;
    // An idle console echoes the ^C. A busy one may drop its lines and print nothing.
    this.awaiting = this.isReady ? "echo" : undefined;
    this.sent = this.editor.take();
    this.send({ type: "interrupt", device: this.device });
    this.carryOn();
  }

  private remember(): void {
    this.editor.remember();
    this.memory.set(`history:${this.device}`, this.editor.history);
  }
}
