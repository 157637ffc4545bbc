/** Uploading a catalogue, correcting its mapping and deleting it. */

import "./catalogs.css";
import { remove, request } from "../shared/api";
import { leaveFor, whileBusy } from "../shared/busy";
import { find, findAll } from "../shared/dom";

type Catalog = { links: { page: string } };

function onSubmit(form: HTMLFormElement, action: () => Promise<unknown>): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(find("button:not([type=button])", form), find("[role=alert]", form), action);
  });
}

// The reply's link is absolute, and a proxy may have given the server another name for itself.
const show = (catalog: Catalog) => leaveFor(new URL(catalog.links.page).pathname);

function enableUpload(form: HTMLFormElement): void {
  const picker = find<HTMLInputElement>("#file");
  const name = find<HTMLInputElement>("#name");
  picker.addEventListener("change", () => {
    // The default shows until a name is typed.
    name.defaultValue = picker.files?.[0]?.name.replace(/\.\w+$/, "").slice(0, name.maxLength) ?? "";
  });
  onSubmit(form, async () => {
    const limit = Number(form.dataset.mostBytes);
    if ((picker.files?.[0]?.size ?? 0) > limit) {
      throw new Error(`The file is over the limit of ${limit.toLocaleString("en")} bytes.`);
    }
    const body = new FormData(form);
    const price = find<HTMLInputElement>("#price-column").value;
    if (price) body.set("mapping", JSON.stringify({ price }));
    await show(await request<Catalog>("POST", form.action, body));
  });
}

function enableMapping(form: HTMLFormElement): void {
  const columns = findAll<HTMLSelectElement>("select[data-header]", form);
  for (const chosen of columns) {
    chosen.addEventListener("change", () => {
      for (const other of columns) if (other !== chosen && other.value === chosen.value) other.value = "";
    });
  }
  onSubmit(form, async () => {
    const fields = [...(columns[0]?.options ?? [])].map((option) => option.value).filter(Boolean);
    const headerOf = (field: string) => columns.find((column) => column.value === field)?.dataset.header ?? "";
    const mapping = Object.fromEntries(fields.map((field) => [field, headerOf(field)]));
    const choices = Object.fromEntries(
      findAll<HTMLInputElement>("[name]", form).map((each) => [each.name, each.value]),
    );
    await show(await request<Catalog>("PATCH", form.action, { ...choices, mapping }));
  });
}

function enableDeletion(form: HTMLFormElement): void {
  onSubmit(form, async () => {
    await remove(form.action);
    await leaveFor(form.dataset.next ?? "/");
  });
}

for (const form of findAll<HTMLFormElement>("#upload")) enableUpload(form);
for (const form of findAll<HTMLFormElement>("#mapping")) enableMapping(form);
for (const form of findAll<HTMLFormElement>("#deletion")) enableDeletion(form);
