/** The user's documents: uploading, sharing with classes, and deleting. */

import { get, post, reasonOf, request } from "../shared/api";
import { whileBusy } from "../shared/busy";
import { el, find, findAll, icon } from "../shared/dom";
import { count } from "../shared/words";
import { deleteButton } from "./deleting";

interface Upload {
  document_id: string;
  name: string;
  passages: number;
  notes: string[];
  is_yours: boolean;
  class_ids: string[];
}

interface Classroom {
  class_id: string;
  name: string;
  teaching: boolean;
}

interface Listener {
  attach(id: string, name: string): void;
  detach(id: string): void;
  changed(): Promise<void>;
}

export class Documents {
  private readonly dialog = find<HTMLDialogElement>("#documents");
  private readonly notice = find("#document-problem");

  constructor(private readonly listener: Listener) {
    const button = find("#upload");
    const encoding = find<HTMLInputElement>("#encoding");
    find("[data-open=documents]").addEventListener("click", () => whileBusy(button, this.notice, () => this.load()));
    pickFiles(button, find<HTMLInputElement>("#upload-files"), (files) =>
      whileBusy(button, this.notice, () => this.upload(files, () => this.load(), encoding.value)),
    );
  }

  /** A file that is refused does not hold up the others. Every refusal is thrown at the end. */
  async upload(files: File[], uploaded: (upload: Upload) => unknown, encoding = ""): Promise<void> {
    const refusals: string[] = [];
    for (const file of files) {
      const form = new FormData();
      form.set("file", file);
      form.set("encoding", encoding);
      try {
        await uploaded(await post<Upload>("/api/documents", form));
      } catch (error) {
        const reason = reasonOf(error);
        refusals.push(reason.startsWith(file.name) ? reason : `${file.name}: ${reason}`);
      }
    }
    if (refusals.length < files.length) await this.listener.changed();
    if (refusals.length) throw new Error(refusals.join("\n"));
  }

  private async load(): Promise<void> {
    const [uploads, classes] = await Promise.all([
      get<Upload[]>("/api/documents"),
      "mayShare" in this.dialog.dataset ? get<Classroom[]>("/api/classes") : [],
    ]);
    const taught = classes.filter((classroom) => classroom.teaching);
    find("#document-list").replaceChildren(...uploads.map((upload) => this.draw(upload, taught)));
    find("#no-documents").hidden = uploads.length > 0;
  }

  private draw(upload: Upload, classes: Classroom[]): HTMLElement {
    const { document_id: id, name, passages, notes, is_yours } = upload;
    const attach = el("button", { class: "button quiet small", "data-close": true }, icon("clip"), "Attach");
    attach.addEventListener("click", () => this.listener.attach(id, name));
    const deleted = () => {
      this.listener.detach(id);
      return Promise.all([this.load(), this.listener.changed()]);
    };
    const about = el(
      "div",
      {},
      el("a", { href: `/documents/${id}/passages/1`, target: "_blank" }, name),
      el("p", { class: "help" }, count(passages, "passage"), !is_yours && " · Course material"),
      ...notes.map((note) => el("p", { class: "help" }, icon("warning"), ` ${note}`)),
      is_yours && classes.length > 0 && this.drawSharing(upload, classes),
    );
    const discard = is_yours && deleteButton(name, `/api/documents/${id}`, this.notice, deleted);
    return el("li", { class: "list-item" }, about, attach, discard);
  }

  private drawSharing({ document_id, class_ids }: Upload, classes: Classroom[]): HTMLElement {
    const boxes = classes.map(({ class_id: value, name }) => {
      const box = el("input", { type: "checkbox", value, checked: class_ids.includes(value) });
      return el("label", { class: "check small" }, box, `Share with ${name}`);
    });
    const group = el("fieldset", { class: "row" }, ...boxes);
    // Each request names all the classes, so they must arrive in order.
    let saving = Promise.resolve();
    const save = async (box: HTMLInputElement) => {
      const ticked = findAll<HTMLInputElement>(":checked", group).map((each) => each.value);
      await request("PUT", `/api/documents/${document_id}`, { class_ids: ticked }).catch((error) => {
        box.checked = !box.checked;
        throw error;
      });
    };
    group.addEventListener("change", ({ target }) => {
      saving = saving.then(() => whileBusy(group, this.notice, () => save(target as HTMLInputElement)));
    });
    return group;
  }
}

export function pickFiles(button: HTMLElement, input: HTMLInputElement, picked: (files: File[]) => void): void {
  button.addEventListener("click", () => button.hasAttribute("aria-busy") || input.click());
  input.addEventListener("change", () => {
    picked([...(input.files ?? [])]);
    input.value = "";
  });
}
