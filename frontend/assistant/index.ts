/** The assistant: a page of its own, and a panel in the workbench. */

import "./layout.css";
import "./thread.css";
import "./dialogs.css";
import { find } from "../shared/dom";
import { Chat } from "./chat";

const chat = new Chat(find("#assistant"));
const tab = document.getElementById("assistant-tab");

// In the workbench nothing is fetched until the panel is opened.
if (tab) tab.addEventListener("click", () => chat.load());
else chat.load();
