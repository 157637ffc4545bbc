import { el } from "../shared/dom";
import { count } from "../shared/words";
import type { Spec } from "./status";

export function drawSpec({ level, kind, objectives, assumptions, constraints }: Spec): HTMLElement[] {
  const { routers, switches, hosts, time_minutes } = constraints;
  const facts = [
    level,
    kind === "troubleshoot" && "troubleshooting",
    routers && count(routers, "router"),
    switches && count(switches, "switch", "switches"),
    hosts && count(hosts, "host"),
    time_minutes && count(time_minutes, "minute"),
  ];
  const badges = facts.map((fact) => (fact ? el("span", { class: "badge" }, fact) : null));
  return [
    el("div", { class: "row" }, ...badges),
    ...list("Assumed, unless you say otherwise", assumptions, "notice info"),
    ...list("Objectives", objectives),
  ];
}

function list(heading: string, items: string[], style?: string): HTMLElement[] {
  const bullets = el("ul", {}, ...items.map((item) => el("li", {}, item)));
  return items.length ? [el("section", { class: style }, el("h3", {}, heading), bullets)] : [];
}
