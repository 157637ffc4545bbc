/** Which keys are the console's, and which stay the browser's. */

import type { Terminal } from "@xterm/xterm";

export interface Keyboard {
  key(key: string): void;
  paste(text: string): void;
  leave(): void;
}

export function listen(terminal: Terminal, panel: HTMLElement, keyboard: Keyboard): void {
  terminal.onData((data) => {
    // An input method or a phone's keyboard gives several characters at once.
    for (const key of data.startsWith("\x1b") ? [data] : data) keyboard.key(key);
  });

  terminal.attachCustomKeyEventHandler((event) => {
    if (event.key === "Escape" || (event.key === "Tab" && event.shiftKey)) {
      event.preventDefault();
      if (event.type === "keydown") keyboard.leave();
      return false;
    }
    const control = event.ctrlKey && !event.altKey ? event.key.toLowerCase() : "";
    const isForBrowser = control === "v" || control === "r" || (control === "c" && terminal.hasSelection());
    return !isForBrowser && !/^F\d+$/.test(event.key);
  });

  // With the selection gone, the next Ctrl-C interrupts.
  panel.addEventListener("copy", () => terminal.clearSelection());

  const paste = (event: ClipboardEvent) => {
    event.preventDefault();
    event.stopPropagation();
    terminal.scrollToBottom();
    keyboard.paste(event.clipboardData?.getData("text/plain") ?? "");
  };
  panel.addEventListener("paste", paste, { capture: true });

  guardControlW(panel);
}

/** On Windows and Linux a browser keeps Ctrl-W for closing the tab. The most that a page can do is have it ask first. */
function guardControlW(panel: HTMLElement): void {
  let isHeld = false;
  const note = (event: KeyboardEvent) => {
    isHeld = event.ctrlKey && event.key !== "r" && event.key !== "F5";
  };
  panel.addEventListener("keydown", note, { capture: true });
  panel.addEventListener("keyup", note, { capture: true });
  panel.addEventListener("focusout", () => {
    isHeld = false;
  });
  addEventListener("beforeunload", (event) => isHeld && event.preventDefault());
}
