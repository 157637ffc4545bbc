import { get, reasonOf } from "../shared/api";
import { el, find } from "../shared/dom";
import { drawFormation, type Formation } from "../shared/widgets";
import "./devices.css";

/** A finished lab's devices, as widgets. */
export class Devices {
  private readonly section = find("#devices");
  private turn = 0;

  constructor(
    private readonly url: string,
    private readonly notice: HTMLElement,
  ) {}

  /** Those of an earlier revision go at once, and a late reply about them is dropped. */
  async show(isFinished: boolean): Promise<void> {
    const turn = ++this.turn;
    this.section.hidden = true;
    if (!isFinished) return;
    const drawn = await get<{ formation: Formation }>(this.url).then(
      ({ formation }) => drawFormation(withPortsOnLines(formation), { notice: this.notice }),
      (error) => el("p", { class: "notice warn" }, `The devices cannot be shown. ${reasonOf(error)}`),
    );
    if (turn !== this.turn) return;
    this.section.replaceChildren(drawn);
    this.section.hidden = false;
  }
}

function withPortsOnLines(formation: Formation): Formation {
  for (const atom of formation.widgets.flatMap(({ atoms }) => atoms)) {
    if (atom.type === "text") atom.value = String(atom.value).replaceAll(", ", "\n");
  }
  return formation;
}
