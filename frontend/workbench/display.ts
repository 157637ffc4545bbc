/** A console on xterm.js: what has been printed, and under it the line being edited. */

import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import { eastAsianWidth } from "get-east-asian-width";
import { type Keyboard, listen } from "./keyboard";

const SCROLLBACK_CHARACTERS = 250_000;
const SCROLLBACK_LINES = 10_000;
const FONT_PIXELS = 13;

export class Display {
  private terminal: Terminal | undefined;
  /** Whole lines. They are kept so that they can be drawn again at another width. */
  private printed = "";
  /** The whole lines that the terminal has not been given yet, or undefined if it must start afresh. */
  private undrawn: string | undefined;
  /** Output that has no line end yet, such as a ping's `!!!`. */
  private unfinished = "";
  /** How many rows the cursor and the last character are below the last whole line. */
  private depth = { cursor: 0, end: 0 };
  private line = { before: "", after: "" };

  constructor(
    private readonly panel: HTMLElement,
    private readonly label: string,
    private readonly keyboard: Keyboard,
  ) {}

  /** A terminal is made when its panel is first seen, since a lab may have sixty devices. */
  open(): void {
    if (this.terminal) return;
    const style = getComputedStyle(this.panel);
    const terminal = new Terminal({
      fontFamily: style.fontFamily,
      fontSize: FONT_PIXELS,
      scrollback: SCROLLBACK_LINES,
      convertEol: true,
      cursorBlink: !matchMedia("(prefers-reduced-motion)").matches,
      theme: {
        background: style.getPropertyValue("--console-background"),
        foreground: style.getPropertyValue("--console-text"),
        cursor: style.getPropertyValue("--console-cursor"),
        selectionBackground: style.getPropertyValue("--console-selection"),
      },
    });
    const fitter = new FitAddon();
    this.terminal = terminal;
    terminal.loadAddon(fitter);
    terminal.open(this.panel);
    terminal.textarea?.setAttribute("aria-label", this.label);
    listen(terminal, this.panel, this.keyboard);
    fitter.fit();
    this.redraw();
    terminal.onResize(() => this.redraw());
    new ResizeObserver(() => this.panel.clientHeight && fitter.fit()).observe(this.panel);
  }

  focus(): void {
    this.terminal?.focus();
  }

  /** It shows at the next `edit`. */
  print(text: string, replace: boolean): void {
    if (replace) [this.printed, this.unfinished, this.undrawn] = ["", "", undefined];
    const fresh = this.unfinished + asText(text);
    const lines = fresh.slice(0, fresh.lastIndexOf("\n") + 1);
    this.unfinished = fresh.slice(lines.length);
    this.printed = (this.printed + lines).slice(-SCROLLBACK_CHARACTERS);
    if (this.undrawn !== undefined) this.undrawn += lines;
  }

  /** Draws the line being edited, with the cursor between its two parts. */
  edit(before: string, after: string): void {
    this.line = { before: asText(before), after: asText(after) };
    this.draw();
  }

  private redraw(): void {
    this.undrawn = undefined;
    this.draw();
  }

  private draw(): void {
    if (!this.terminal) return;
    const { cols, rows } = this.terminal;
    const before = [this.unfinished, this.line.before].filter(Boolean).join("\n");
    // The space gives the cursor a cell to stand on when the text ends at the right edge.
    const whole = `${before}${this.line.after} `;
    const [cursor, end] = [lastCell(`${before} `, cols), lastCell(whole, cols)];
    // A cursor cannot go up into the scrollback, so a line taller than the terminal cannot be erased in place.
    const canErase = this.undrawn !== undefined && this.depth.end < rows;
    const above = canErase ? `${up(this.depth.cursor)}\r\x1b[J${this.undrawn}` : `\x1b[H\x1b[2J\x1b[3J${this.printed}`;
    this.terminal.write(`${above}${whole}${up(end.row - cursor.row)}\x1b[${cursor.column + 1}G`);
    this.depth = { cursor: cursor.row, end: end.row };
    this.undrawn = "";
  }
}

/** Control characters are shown as IOS shows them, so that no escape sequence is obeyed. */
function asText(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => {
    const code = control.charCodeAt(0);
    if (control === "\n") return control;
    if (control === "\t") return " ";
    return code < 0x80 ? `^${String.fromCharCode(code ^ 0x40)}` : "\ufffd";
  });
}

function up(rows: number): string {
  return rows ? `\x1b[${rows}A` : "";
}

/** Where the last character of `text` lands, in a terminal that wraps at `columns`. */
function lastCell(text: string, columns: number): { row: number; column: number } {
  let [row, used] = [0, 0];
  for (const character of text.replace(/[\p{Mn}\p{Cf}]/gu, "")) {
    // xterm.js gives an emoji one cell.
    const width = /\p{Emoji_Presentation}/u.test(character) ? 1 : eastAsianWidth(character.codePointAt(0) ?? 0);
    if (character === "\n") [row, used] = [row + 1, 0];
    else if (used + width > columns) [row, used] = [row + 1, width];
    else used += width;
  }
  return { row, column: used - 1 };
}
