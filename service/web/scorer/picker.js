// Every tile of the rules in force, a suit to a row.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { tile } from "../lib/tile-view.js";
import { compareTiles, isSuited, kindOf, suitOf } from "../lib/tiles.js";

/** @import { Dialog } from "../lib/dialog.js" */

/** @param {string} code */
function shelfOf(code) {
  if (kindOf(code) !== code) return "red";
  if (isSuited(code) || "zfj".includes(suitOf(code))) return suitOf(code);
  return "kq".includes(suitOf(code)) ? "royal" : "animal";
}

/**
 * @param {string[]} codes
 * @param {{ onPick(code: string): void, allows?(code: string): boolean, chosen?: string }} options
 */
export function picker(codes, { onPick, allows = () => true, chosen }) {
  /** @type {Map<string, string[]>} */
  const shelves = new Map(["m", "p", "s", "z", "j", "animal", "red"].map((name) => [name, []]));
  for (const code of [...codes].sort(compareTiles)) {
    shelves.set(shelfOf(code), [...(shelves.get(shelfOf(code)) ?? []), code]);
  }
  /** @param {string} code */
  const key = (code) =>
    tile(code, {
      key: `pick.${code}`,
      look: [code === chosen && "chosen", !allows(code) && "dim"],
      "aria-disabled": !allows(code),
      onclick: () => allows(code) && onPick(code),
    });
  const rows = [...shelves.values()].filter((shelf) => shelf.length);
  const element = h(
    ".picker",
    {},
    rows.map((shelf) => h(".picker-row", {}, shelf.map(key))),
  );
  element.style.setProperty("--rows", String(Math.ceil(codes.length / 8) + 1));
  return element;
}

/**
 * Resolves to a code, or to nothing if the dialog is closed.
 * @param {string} title
 * @param {string[]} codes
 * @param {((code: string) => boolean)} [allows]
 */
export function pickTile(title, codes, allows) {
  /** @type {Dialog<string>} */
  const dialog = openDialog({
    title,
    body: picker(codes, { allows, onPick: (code) => dialog.close(code) }),
  });
  return dialog.closed;
}

/** @param {Api.Rules} rules */
export const tilesOf = (rules) => rules.tiles.map((entry) => entry.tile);
