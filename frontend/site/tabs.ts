/** A `[data-tabs]` list shows one panel at a time. With `data-tabs="address"` the choice is kept in the address. */

import { find, findAll } from "../shared/dom";

export function enableTabs(): void {
  for (const list of findAll("[data-tabs]")) enableList(list);
}

function enableList(list: HTMLElement): void {
  const tabs = findAll("[role=tab]", list);
  const inAddress = list.dataset.tabs === "address";
  const panelOf = (tab: HTMLElement) => `#${tab.getAttribute("aria-controls")}`;
  const addressed = () => tabs.find((tab) => inAddress && panelOf(tab) === location.hash);

  function show(chosen: HTMLElement | undefined): void {
    if (!chosen) return;
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      find(panelOf(tab)).hidden = tab !== chosen;
    }
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => {
      show(tab);
      tab.focus();
      if (inAddress) history.replaceState(null, "", panelOf(tab));
    });
    tab.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (next === undefined || event.altKey) return;
      event.preventDefault();
      tabs.at(next)?.click();
    });
  });
  addEventListener("hashchange", () => show(addressed()));
  show(addressed() ?? tabs[0]);
}
