import { findAll } from "./dom";

/** A form's fields and chosen files. A file over the form's `data-most-bytes` is refused before it is sent. */
export function uploadOf(form: HTMLFormElement): FormData {
  const body = new FormData(form);
  const limit = Number(form.dataset.mostBytes);
  for (const picker of findAll<HTMLInputElement>("[type=file]", form)) {
    const file = picker.files?.[0];
    if (!file) body.delete(picker.name);
    else if (file.size > limit)
      throw new Error(`${file.name} is over the limit of ${limit.toLocaleString("en")} bytes.`);
  }
  return body;
}
