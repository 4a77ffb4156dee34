// Every tile of the rules in force, a suit to a row.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { compareTiles, isSuited, kindOf, suitOf, tile } from "../lib/tiles.js";

function shelfOf(code) {
  if (kindOf(code) !== code) return "red";
  if (isSuited(code) || "zfj".includes(suitOf(code))) return suitOf(code);
  return "kq".includes(suitOf(code)) ? "royal" : "animal";
}

export function picker(codes, { onPick, allows = () => true, chosen }) {
  const shelves = new Map(["m", "p", "s", "z", "red"].map((name) => [name, []]));
  for (const code of [...codes].sort(compareTiles)) {
    shelves.set(shelfOf(code), [...(shelves.get(shelfOf(code)) ?? []), code]);
  }
  const key = (code) =>
    tile(code, {
      key: `pick.${code}`,
      look: [code === chosen && "chosen", !allows(code) && "dim"],
      "aria-disabled": !allows(code),
      onclick: () => allows(code) && onPick(code),
    });
  const rows = [...shelves.values()].filter((shelf) => shelf.length);
  return h(
    ".picker",
    {},
    rows.map((shelf) => h(".picker-row", {}, shelf.map(key))),
  );
}

/** Resolves to a code, or to nothing if the dialog is closed. */
export function pickTile(title, codes, allows) {
  const dialog = openDialog({
    title,
    body: picker(codes, { allows, onPick: (code) => dialog.close(code) }),
  });
  return dialog.closed;
}

export const tilesOf = (rules, fits = () => true) =>
  rules.tiles.filter(fits).map((entry) => entry.tile);
