// Each player's score, entry by entry.

import { svg } from "../lib/dom.js";
import { formatNumber, t } from "../lib/i18n.js";

const [HEIGHT, LEFT, MARGIN] = [132, 50, 8];

/**
 * Round values that span `low` to `high` in about four steps.
 * @param {number} low
 * @param {number} high
 */
function ticks(low, high) {
  const rough = (high - low || 4) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(last - first + 1, 2) }, (_, at) => (first + at) * step);
}

/** @param {Api.Game} game */
export const chart = ({ steps }) =>
  lines([steps[0].before.scores, ...steps.map((step) => step.after.scores)], t("sheet.chart"));

/** @param {number[][]} rows Each has a figure for every line. @param {string} label */
export function lines(rows, label) {
  const levels = ticks(Math.min(...rows.flat()), Math.max(...rows.flat()));
  // Across in percent and down in pixels, so that text keeps its size at any width.
  /** @param {number} index */
  const x = (index) => `${(100 * index) / Math.max(rows.length - 1, 4)}%`;
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  /** @param {number} score */
  const y = (score) => MARGIN + ((HEIGHT - 2 * MARGIN) * (high - score)) / (high - low);
  /** @param {number} score */
  const level = (score) => [
    svg("line", { class: "level", x1: 0, x2: "100%", y1: y(score), y2: y(score) }),
    svg("text", { x: -MARGIN, y: y(score) + 4 }, formatNumber(score)),
  ];
  /** @param {number} _ @param {number} player */
  const line = (_, player) =>
    svg(
      "g",
      { class: `player-${player}` },
      rows
        .slice(1)
        .map((row, at) =>
          svg("line", { x1: x(at), y1: y(rows[at][player]), x2: x(at + 1), y2: y(row[player]) }),
        ),
      svg("circle", { cx: x(rows.length - 1), cy: y(rows[rows.length - 1][player]), r: 4 }),
    );
  const style = { marginLeft: `${LEFT}px`, width: `calc(100% - ${LEFT + MARGIN}px)` };
  return svg(
    "svg",
    { class: "chart", height: HEIGHT, style, role: "img", "aria-label": label },
    levels.map(level),
    rows[0].map(line),
  );
}
