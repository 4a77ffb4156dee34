// The card in which a hand is checked: the photo, its notes, the tiles and the tools.

import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { joinTiles, splitTiles } from "../lib/tiles.js";
import { openEntryDialog, openTypingDialog } from "./entry-dialog.js";
import { usedTiles } from "./evaluate.js";
import { asPlayed, dismiss, pieces, surplus } from "./hand.js";
import { handView, notesView } from "./hand-view.js";
import { photoView } from "./photo.js";
import { openTileDialog, openUnusedDialog, openWinningDialog } from "./tile-dialog.js";

const POOR_PHOTO = ["cut_off", "too_small", "blurred", "no_tiles"];

/** `context` is that of `situationView`, with `store`, `photo` and `retake`. */
export function checkView(context) {
  const { store, hand, photo, rules, now, fields } = context;
  const editing = { ...context, edit: store.edit };
  const indicate = (code) =>
    context.set("dora_indicators", joinTiles([...splitTiles(now.dora_indicators), code]));
  const openSeen = (seen) => {
    const held = pieces(hand).find((each) => each.seen === seen);
    const { role, meld } = photo.reading.tiles[seen];
    const offersDora =
      fields.some(({ id }) => id === "dora_indicators") &&
      !(role === "indicator" && now.dora_indicators);
    // A kan's face-down tiles stand for no piece of their own.
    const stand =
      held ??
      pieces(hand).find((each) => meld !== null && photo.reading.tiles[each.seen]?.meld === meld);
    if (stand) openTileDialog(editing, stand.id);
    else openUnusedDialog(editing, seen, offersDora && indicate);
  };
  const enter = () => openEntryDialog(store, rules);
  const remedy = ({ code, tiles }) => {
    if (POOR_PHOTO.includes(code)) return [t("hand.retake"), context.retake];
    if (code === "winning_tile") return [t("note.choose"), () => openWinningDialog(editing)];
    if (code === "unusual_count" || !tiles.length) return [t("note.check"), enter];
    return [t("note.check"), () => openSeen(tiles[0])];
  };
  const tooMany = surplus(usedTiles(hand, now, rules), rules);
  const hasTiles = pieces(hand).length > 0;
  return [
    h(
      ".spread.tools",
      {},
      h("h2", {}, t("hand.title")),
      iconButton("undo", t("undo"), store.undo, { "aria-disabled": !store.canUndo() }),
      iconButton("keyboard", t("entry.type"), () => openTypingDialog(store, rules)),
      iconButton("camera", t("hand.retake"), context.retake),
    ),
    photo?.url && photoView(photo, hand, openSeen),
    notesView(hand, remedy, (code) => store.edit((draft) => dismiss(draft, code))),
    hasTiles &&
      handView(hand, {
        onTap: (id) => openTileDialog(editing, id),
        flagged: (code) => tooMany.includes(asPlayed(code, rules)),
      }),
    h(
      ".spread",
      {},
      h("small.muted", {}, hasTiles && t("hand.hint")),
      button(t("hand.add"), enter, { icon: "plus", look: "small add-tiles", key: "add" }),
    ),
  ];
}
