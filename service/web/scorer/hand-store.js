import { tidy } from "./hand.js";

/** @import { Hand } from "./hand.js" */

/** @typedef {ReturnType<typeof handStore>} HandStore */

/**
 * A hand with its undo history. `onEdit` hears of every change.
 * @param {Hand} first
 * @param {() => Api.Rules} getRules
 * @param {() => void} onEdit
 * @param {boolean} corrected Whether `first` already differs from what a photo gave.
 */
export function handStore(first, getRules, onEdit, corrected = false) {
  const history = [first];
  const copy = () => tidy(JSON.parse(JSON.stringify(history.at(-1))), getRules());
  return {
    /** Tidied on the way out, so that a change of rules loses nothing. */
    hand: copy,
    canUndo: () => history.length > 1,
    isCorrected: () => corrected || history.length > 1,
    /** @param {(hand: Hand) => void} edit */
    edit(edit) {
      const draft = copy();
      edit(draft);
      history.push(draft);
      onEdit();
    },
    undo() {
      if (history.length > 1) history.pop();
      onEdit();
    },
  };
}
