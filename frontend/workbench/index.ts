/** The workbench: a guide beside the live lab's diagram and consoles. */

import "@xterm/xterm/css/xterm.css";
import "./layout.css";
import "./guide.css";
import "./lab.css";
import "./capture.css";
import { find, findAll } from "../shared/dom";
import { CaptureBar } from "./capture";
import { Consoles } from "./consoles";
import { Diagram } from "./diagram";
import { Guide } from "./guide";
import { Memory } from "./memory";
import { type Frame, LabSocket } from "./socket";
import { enableSplitter } from "./splitter";
import { enableSsh } from "./ssh";
import { LabStatus } from "./status";

function start(): void {
  const workbench = find("#workbench");
  workbench.removeAttribute("data-loading");
  const attempt = workbench.dataset.attempt ?? "";
  const api = `/api/attempts/${attempt}`;
  const memory = new Memory(attempt);
  findAll(".splitter").forEach(enableSplitter);

  const socket = new LabSocket(attempt, {
    frame,
    lost: () => status.show("lost"),
    gone: (reason) => status.show("gone", reason),
  });
  const guide = new Guide(api, memory);
  const consoles = new Consoles((keystroke) => socket.send(keystroke), memory);
  const diagram = new Diagram(consoles);
  const capture = new CaptureBar(api);
  enableSsh(api);
  const status = new LabStatus(api, (state) => {
    guide.allowChecking(state === "running");
    consoles.follow(state);
    capture.follow(state === "running");
    if (state !== "running") diagram.showDown([]);
  });

  function frame(frame: Frame): void {
    switch (frame.type) {
      case "state":
        status.show(frame.state, frame.detail);
        guide.catchUp();
        break;
      case "standing":
        guide.catchUp();
        break;
      case "screen":
        consoles.of(frame.device)?.show(frame);
        break;
      case "completion":
        consoles.of(frame.device)?.complete(frame.line, frame.completed);
        break;
      case "links":
        diagram.showDown(frame.down);
        break;
      case "error":
        status.complain(frame.detail);
        consoles.release();
    }
  }

  socket.connect();
}

document.addEventListener("DOMContentLoaded", () => {
  // A terminal measures its font once, when it opens.
  document.fonts.load(`1em ${getComputedStyle(find(".console-panels")).fontFamily}`).then(start, start);
});
