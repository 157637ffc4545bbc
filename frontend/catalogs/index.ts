/** Uploading a catalogue, correcting its mapping and deleting it. */

import "./catalogs.css";
import { request } from "../shared/api";
import { leaveFor, onSubmit } from "../shared/busy";
import { enableDeleting } from "../shared/dialogs";
import { find, findAll } from "../shared/dom";
import { uploadOf } from "../shared/uploads";

type Catalog = { links: { page: string } };

// The reply's link is absolute, and a proxy may have given the server another name for itself.
const show = (catalog: Catalog) => leaveFor(new URL(catalog.links.page).pathname);

function enableUpload(form: HTMLFormElement): void {
  const picker = find<HTMLInputElement>("#file");
  const name = find<HTMLInputElement>("#name");
  picker.addEventListener("change", () => {
    // The default shows until a name is typed.
    name.defaultValue = picker.files?.[0]?.name.replace(/\.\w+$/, "").slice(0, name.maxLength) ?? "";
  });
  onSubmit(form, find("[role=alert]", form), async () => {
    const body = uploadOf(form);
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
  onSubmit(form, find("[role=alert]", form), async () => {
    const fields = [...(columns[0]?.options ?? [])].map((option) => option.value).filter(Boolean);
    const headerOf = (field: string) => columns.find((column) => column.value === field)?.dataset.header ?? "";
    const mapping = Object.fromEntries(fields.map((field) => [field, headerOf(field)]));
    const choices = Object.fromEntries(
      findAll<HTMLInputElement>("[name]", form).map((each) => [each.name, each.value]),
    );
    await show(await request<Catalog>("PATCH", form.action, { ...choices, mapping }));
  });
}

for (const form of findAll<HTMLFormElement>("#upload")) enableUpload(form);
for (const form of findAll<HTMLFormElement>("#mapping")) enableMapping(form);
if (document.querySelector("#delete-dialog")) enableDeleting(find<HTMLFormElement>("#mapping").action, "/catalogs");
