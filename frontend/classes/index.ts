/** The pages of accounts and classes. */

import "./classes.css";
import { enableForms } from "./forms";
import { keepFresh } from "./live";
import { localiseTimes } from "./times";

localiseTimes(document);
enableForms();
keepFresh();

const revision = document.querySelector<HTMLSelectElement>("#revision");
revision?.addEventListener("change", () => {
  for (const notice of document.querySelectorAll<HTMLElement>("[data-revision]")) {
    notice.hidden = notice.dataset.revision !== revision.value;
  }
});
