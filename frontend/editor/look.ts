/** How Cytoscape draws a draft. It paints on a canvas, so the theme's colours are read out for it. */

import type { EdgeSingular, NodeSingular, StylesheetJson } from "cytoscape";

export const CARD = { width: 76, height: 70 };
const LETTER_WIDTH = 9;
const WIDEST_CARD = 180;

function token(name: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

const widthOf = (node: NodeSingular) =>
  Math.min(WIDEST_CARD, Math.max(CARD.width, node.data("name").length * LETTER_WIDTH + 16));

/** A label with an address is wider, and must still clear its device. */
const clearanceOf = (label: string) => (edge: EdgeSingular) => (edge.data(label).includes("\n") ? 46 : 22);

export function look(): StylesheetJson {
  const font = { "font-family": "Inter, system-ui, sans-serif", "overlay-opacity": 0 };
  return [
    {
      selector: "core",
      style: {
        "active-bg-color": token("accent"),
        "active-bg-opacity": 0,
        "active-bg-size": 0,
        "outside-texture-bg-color": token("bg"),
        "outside-texture-bg-opacity": 0,
        "selection-box-color": token("accent"),
        "selection-box-border-color": token("accent"),
        "selection-box-border-width": 1,
        "selection-box-opacity": 0.15,
      },
    },
    {
      selector: "node",
      style: {
        ...font,
        shape: "round-rectangle",
        width: widthOf,
        height: CARD.height,
        "background-color": token("surface"),
        "background-image": "data(icon)",
        "background-width": 64,
        "background-height": 48,
        "background-position-y": 3,
        "border-width": 1,
        "border-color": token("border-strong"),
        label: "data(name)",
        color: token("text"),
        "font-size": 14,
        "font-weight": 600,
        "text-valign": "center",
        "text-margin-y": 23,
        "text-wrap": "ellipsis",
        "text-max-width": `${WIDEST_CARD - 12}px`,
      },
    },
    {
      selector: "edge",
      style: {
        ...font,
        width: 2,
        "curve-style": "bezier",
        "control-point-step-size": 64,
        "line-color": token("muted"),
        "source-label": "data(aLabel)",
        "target-label": "data(bLabel)",
        "source-text-offset": clearanceOf("aLabel"),
        "target-text-offset": clearanceOf("bLabel"),
        color: token("muted"),
        "font-size": 11,
        "min-zoomed-font-size": 5,
        "text-wrap": "wrap",
        "text-background-color": token("bg"),
        "text-background-opacity": 1,
        "text-background-padding": "2px",
        "text-background-shape": "roundrectangle",
      },
    },
    { selector: "node.troubled", style: { "border-color": token("danger"), "border-width": 2 } },
    { selector: "edge.troubled", style: { "line-color": token("danger"), "line-style": "dashed" } },
    {
      selector: "edge[?watcher]",
      style: { "underlay-color": "data(watcher)", "underlay-opacity": 0.35, "underlay-padding": 5 },
    },
    {
      selector: "node:selected, node.aimed",
      style: { "border-color": token("accent"), "border-width": 2, "background-color": token("accent-soft") },
    },
    { selector: "edge:selected", style: { "line-color": token("accent"), color: token("accent"), width: 3 } },
  ];
}
