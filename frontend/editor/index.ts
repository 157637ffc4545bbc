import "./layout.css";
import "./canvas.css";
import "./chat.css";
import { ApiError, get } from "../shared/api";
import { enableDeleting } from "../shared/dialogs";
import { find, pageData } from "../shared/dom";
import { Canvas } from "./canvas";
import { Chat } from "./chat";
import { Connection, GONE } from "./connection";
import { enablePublishing, enableSharing } from "./dialogs";
import { Draft } from "./draft";
import { enableKeys } from "./keyboard";
import { Marks } from "./marks";
import { enablePalette } from "./palette";
import { Panel } from "./panel";
import { enablePresence } from "./presence";
import { type Problem, Problems } from "./problems";
import type { Template } from "./templates";
import { enableName, enableTools, tryEdit } from "./tools";
import { enableWiring } from "./wiring";

const SETTLE_MS = 200;
const RETRY_MS = 3000;

const setup = pageData<{ id: string; person: string; mostDevices: number; templates: Template[] }>("setup");
const url = `/api/workflows/${setup.id}`;

const draft = new Draft(setup.templates, setup.mostDevices);
const connection = new Connection(setup.id, draft);
const canvas = new Canvas(find("#canvas"), draft);
const marks = new Marks(find("#marks"), canvas);
const problems = new Problems(canvas, marks, (id) => panel.open(id));
const connect = (a: string, b: string) => tryEdit(() => draft.connect(a, b));
const panel = new Panel(draft, canvas, problems, connect);
const chat = new Chat(setup.id, connection, () => canvas.showAll());

enablePalette(find("#palette"), setup.templates, canvas, (template, place) =>
  tryEdit(() => canvas.select([draft.add(template, place)])),
);
enableWiring(find("#marks"), canvas, connect);
enableKeys(draft, canvas, marks);
enableTools(draft, canvas);
enableName(draft);
enablePresence(connection.provider, setup.person, canvas, marks);
enablePublishing(url, connection);
enableSharing(url);
enableDeleting(url, "/editor");

/** Fetches what the document does not hold: its problems, and the agent's runs that other people asked for. */
async function look(): Promise<void> {
  const own = timer;
  try {
    await connection.catchUp();
    const reply = await get<{ problems: Problem[] }>(url);
    if (own !== timer) return;
    problems.show(reply.problems);
    panel.refresh();
    chat.follow();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.mayPass) lookIn(RETRY_MS);
    else connection.close(GONE);
  }
}

let timer = 0;
function lookIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(look, milliseconds);
}

function onChange(): void {
  find("#blank").hidden = draft.devices().length > 0;
  lookIn(SETTLE_MS);
}

draft.onChange(onChange);
connection.provider.on("sync", (isSynced) => isSynced && onChange());
connection.provider.once("sync", () => canvas.fit());
// A socket is not told why its handshake was refused, but a request is.
connection.provider.on("connection-error", () => lookIn(SETTLE_MS));
chat.follow();
