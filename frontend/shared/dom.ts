/** Building and finding elements. A string is always text, never markup. */

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | boolean | undefined>;

/** `el("a", { class: "button", href }, "Open")`. Attributes and children that are false or missing are left out. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(name: string): HTMLElement {
  return el("span", { class: `icon icon-${name}`, "aria-hidden": "true" });
}

/** An element that the template promises. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): NoInfer<Found> {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function findAll<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** What the template passed with `json_script`. */
export function pageData<Data>(id: string): Data {
  return JSON.parse(find(`#${id}`).textContent ?? "");
}
