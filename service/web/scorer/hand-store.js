import { tidy } from "./hand.js";

/** A hand with its undo history. `onEdit` hears of every change. */
export function handStore(first, getRules, onEdit) {
  const history = [first];
  const copy = () => tidy(JSON.parse(JSON.stringify(history.at(-1))), getRules());
  return {
    /** Tidied on the way out, so that a change of rules loses nothing. */
    hand: copy,
    canUndo: () => history.length > 1,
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
