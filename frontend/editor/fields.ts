/** Form controls for a device's properties, in the panel and in the agent's questions. */

import { type Child, el } from "../shared/dom";

export type Control = HTMLInputElement | HTMLSelectElement;

let fields = 0;

export function field(label: string, control: Control, ...rest: Child[]): HTMLElement {
  control.id = `field-${++fields}`;
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control, ...rest);
}

export function textBox(placeholder = ""): HTMLInputElement {
  return el("input", { placeholder, maxlength: "100", autocomplete: "off", spellcheck: "false" });
}

/** `options` are pairs of a value and its label. What was chosen stays chosen, if it is still there. */
export function offer(select: HTMLSelectElement, options: [string, string][]): HTMLSelectElement {
  const offered = [...select.options].map((option) => [option.value, option.textContent]);
  if (JSON.stringify(offered) === JSON.stringify(options)) return select;
  const chosen = select.value;
  select.replaceChildren(
    ...options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
  return select;
}
