/** The Blueprint as a diagram and tables. Edits wait in the page until they are applied, all at once. */

import "./blueprint.css";
import { ApiError, get, reasonOf, request } from "../../shared/api";
import { whileBusy } from "../../shared/busy";
import { el, find } from "../../shared/dom";
import { count } from "../../shared/words";
import { Editor, type Mistake } from "./editor";
import { missedTable } from "./missed";
import { networkTables } from "./network";
import { Changes } from "./patch";
import { GROUP_PREFIX, settingTables, topicTable } from "./settings";
import { type CellError, networkOf, placeOf, type Settings, type Sheet, Stated } from "./sheet";

type Reply = Sheet & { done: boolean; response: string; generation_started: boolean };

export class BlueprintForm {
  private readonly editor = new Editor(find("#tables"), () => this.showButtons());
  private readonly notice = find("#form-problem");
  private settings?: Settings;
  private sheet?: Sheet;
  private drawn = "";
  private turn = 0;
  private isSaving = false;
  private isMade = false;

  constructor(
    private readonly url: string,
    private readonly onSaved: (hasStarted: boolean) => Promise<void>,
  ) {
    find("#blueprint-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.save(find("#apply"), false);
    });
    find("#make").addEventListener("click", () => this.make());
    find("#discard").addEventListener("click", () => {
      this.editor.forget();
      this.notice.hidden = true;
      this.editor.draw(this.conflicts());
    });
    addEventListener("beforeunload", (event) => this.hasEdits && event.preventDefault());
  }

  get hasEdits(): boolean {
    return this.editor.pending.length > 0;
  }

  make(): Promise<void> {
    return this.save(find("#make"), true);
  }

  /** `isMade` says that the lab is as its Blueprint has it, so there is nothing to make until something is edited. */
  async refresh(isMade = this.isMade): Promise<void> {
    const turn = ++this.turn;
    this.isMade = isMade;
    try {
      this.settings ??= await get<Settings>("/api/blueprint/settings");
      const sheet = await get<Sheet>(this.url);
      if (turn === this.turn) this.show(sheet);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.drawn = "";
      find("#obstacle").textContent = `The Blueprint cannot be shown. ${reasonOf(error)}`;
      find("#obstacle").hidden = false;
    }
  }

  private show(sheet: Sheet): void {
    const { settings } = this;
    const state = JSON.stringify([sheet.version, sheet.requirements]);
    this.sheet = sheet;
    this.showButtons();
    if (!settings || state === this.drawn) return;
    this.drawn = state;
    const stated = new Stated(sheet.stated);
    const network = networkOf(sheet);
    const byKey = new Map(settings.sections.flatMap((section) => section.settings).map((each) => [each.key, each]));
    this.editor.load([
      missedTable(sheet.requirements),
      topicTable(sheet, stated, settings),
      ...networkTables(network, stated, byKey),
      ...settingTables(sheet, stated, settings),
    ]);
    this.editor.draw(this.conflicts());
    const names = network.devices.map(({ name }) => name);
    suggest("#device-names", names);
    suggest("#devices-and-groups", [...names, ...settings.groups.map((group) => GROUP_PREFIX + group)]);
    find("#obstacle").textContent = sheet.problem?.message ?? "";
    find("#obstacle").hidden = !sheet.problem || !sheet.stated.length;
    showDiagram(sheet.diagram);
  }

  private conflicts(): Mistake[] {
    const { message = "", statements = [] } = this.sheet?.problem ?? {};
    const sides = new Set(statements.map((side) => placeOf(side) + JSON.stringify(side.value)));
    const cells = this.editor.cellsOf((each) => sides.has(placeOf(each) + JSON.stringify(each.value)));
    return cells.map((cell) => ({ ...cell, message }));
  }

  private showButtons(): void {
    const edits = this.editor.pending.length;
    const isEditable = Boolean(this.sheet?.editable);
    let state = edits ? `${count(edits, "row")} edited` : "";
    if (this.sheet && !isEditable) state = "The lab is being made. Edits can be applied when it is done.";
    if (find("#form-state").textContent !== state) find("#form-state").textContent = state;
    find("#discard").hidden = !edits;
    find<HTMLButtonElement>("#apply").disabled = !isEditable || !edits;
    find<HTMLButtonElement>("#make").disabled = !isEditable || (this.isMade && !edits);
  }

  private async save(button: HTMLElement, generate: boolean): Promise<void> {
    if (this.isSaving) return;
    const changes = new Changes(this.editor.pending);
    const tables = find("#tables");
    const focused = document.activeElement as HTMLElement | null;
    this.isSaving = true;
    await whileBusy(button, this.notice, async () => {
      // Whatever was typed while the request is under way would be forgotten with the rest.
      tables.inert = true;
      const body = { ...changes.body, generate, version: this.sheet?.version };
      const reply = await request<Reply>("PATCH", this.url, body)
        .finally(() => {
          tables.inert = false;
          focused?.focus({ preventScroll: true });
        })
        .catch((error) => this.refused(error, changes));
      this.turn++;
      this.drawn = "";
      this.editor.forget();
      this.show(reply);
      await this.onSaved(reply.generation_started);
      if (generate && !reply.done) throw new Error(reply.response.split("\n")[0]);
    });
    this.isSaving = false;
  }

  private async refused(error: unknown, changes: Changes): Promise<never> {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 409) {
      await this.refresh();
      if (this.sheet?.editable) throw new Error("The Blueprint changed meanwhile. Your edits are kept: try again.");
    }
    const errors = (error.reply as { errors?: CellError[] } | undefined)?.errors;
    if (!errors) throw error;
    const mistakes: Mistake[] = [];
    for (const each of errors) {
      const origin = changes.originOf(each);
      const isOtherSide = (statement: { key: string; scope: CellError["scope"] }) =>
        Object.keys(each.scope).length > 0 && placeOf(statement) === placeOf(each);
      for (const { row, field } of origin ? [origin] : this.editor.cellsOf(isOtherSide)) {
        mistakes.push({ row, field, message: each.message });
      }
    }
    this.editor.draw(mistakes);
    const edited = document.querySelector<HTMLElement>("#tables [aria-invalid][data-origin=edited]");
    (edited ?? document.querySelector("#tables .mistake"))?.scrollIntoView({ block: "center" });
    edited?.focus();
    throw mistakes.length ? new Error("Nothing was applied. Correct the marked cells, and try again.") : error;
  }
}

function suggest(list: string, values: string[]): void {
  find(list).replaceChildren(...values.map((value) => el("option", { value })));
}

/** The SVG's own template escapes every text in it. */
function showDiagram(svg: string | null): void {
  find("#diagram").hidden = !svg;
  if (svg) find("#diagram").replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}
