// The card in which a hand is checked: the photo, its notes, the tiles and the tools.

import { button, iconButton, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { offerToRemember } from "../teach/offer.js";
import { openEntryDialog, openTypingDialog } from "./entry-dialog.js";
import { usedTiles } from "./evaluate.js";
import { asPlayed, dismiss, pieces, places, surplus } from "./hand.js";
import { handView, notesView } from "./hand-view.js";
import { photoView } from "./photo.js";
import { askCalled, askIndicator, askUnused, askWinning } from "./questions.js";
import { openTileDialog } from "./tile-dialog.js";

/** @import { Remedy } from "./hand-view.js" */
/** @import { Context } from "./index.js" */

const POOR_PHOTO = ["cut_off", "too_small", "blurred", "no_tiles"];

/** @param {Context} context */
function taps(context) {
  const { store, hand, photo, rules, now, fields } = context;
  /** @param {number} seen */
  const pieceAt = (seen) => pieces(hand).find((each) => each.seen === seen);
  /** @param {number} seen */
  const openSeen = (seen) => {
    const tiles = photo?.reading.tiles ?? [];
    const { role, meld } = tiles[seen];
    // A closed kan's face-down tiles may stand for no piece of their own.
    const held =
      pieceAt(seen) ??
      pieces(hand).find((each) => meld !== null && tiles[each.seen ?? -1]?.meld === meld);
    if (held) openTileDialog(context, held.id);
    else if (role === "indicator" && fields.some(({ id }) => id === "dora_indicators"))
      askIndicator(context, seen);
    else askUnused(context, seen);
  };
  const enter = () => openEntryDialog(store, rules, { wild: now.wild_tile });
  /** @type {Remedy} */
  const remedy = ({ code, tiles }) => {
    const held = tiles.flatMap((seen) => pieceAt(seen) ?? []);
    if (POOR_PHOTO.includes(code)) return [t("hand.retake"), context.retake];
    if (code === "unused_tiles") return null;
    if (code === "winning_tile") return [t("note.choose"), () => askWinning(context)];
    if (code === "called_group" && held.length)
      return [t("note.choose"), () => askCalled(context, held)];
    const isGap = code === "missing_tile" && held.length === tiles.length;
    return [t("note.check"), isGap || !tiles.length ? enter : () => openSeen(tiles[0])];
  };
  return { openSeen, enter, remedy };
}

/**
 * What the photo left in doubt or in question.
 * @param {Context} context
 */
export const photoNotes = (context) =>
  notesView(context.hand, taps(context).remedy, (code) =>
    context.store.edit((draft) => dismiss(draft, code)),
  );

/** @param {Context} context */
export function checkView(context) {
  const { store, hand, photo, rules, now, retaken } = context;
  const { openSeen, enter } = taps(context);
  const isShort = places(hand, rules) < rules.hand_size;
  const tooMany = surplus(usedTiles(hand, now, rules), rules);
  const hasTiles = pieces(hand).length > 0;
  return [
    h(
      ".spread.tools",
      {},
      h("h2", {}, t("hand.title")),
      iconButton("undo", t("undo"), store.undo, { "aria-disabled": !store.canUndo() }),
      iconButton("keyboard", t("entry.type"), () =>
        openTypingDialog(store, rules, { wild: now.wild_tile }),
      ),
      button(t(photo ? "hand.retake" : "hand.photo"), context.retake, {
        icon: "camera",
        look: "small quiet",
      }),
    ),
    retaken &&
      notice(retaken.text, {
        action: retaken.undo && button(t("undo"), retaken.undo, { look: "small", key: "unretake" }),
      }),
    photo?.url && photoView(photo, hand, openSeen),
    offerToRemember(context),
    hasTiles &&
      handView(hand, {
        onTap: (id) => openTileDialog(context, id),
        flagged: (code) => tooMany.includes(asPlayed(code, rules)),
      }),
    h(
      ".spread",
      {},
      h("small.muted", {}, hasTiles && t("hand.hint")),
      button(t(isShort ? "hand.add" : "hand.edit"), enter, {
        icon: isShort ? "plus" : "edit",
        look: "small add-tiles",
        key: "add",
      }),
    ),
  ];
}
