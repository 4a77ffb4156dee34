// A hand being checked or entered. Edits change it in place: callers copy it first, for undo.
//
// A piece is `{ id, code, seen }`, where `seen` is its index among a photo's tiles.
// `notes` are the photo's doubts and questions that the user has not yet settled, and `assumed`
// is the id of a winning tile that the photo did not show as one.

import {
  compareTiles,
  isSuited,
  joinTiles,
  kindOf,
  rankOf,
  splitTiles,
  suitOf,
} from "../lib/tiles.js";

export const MELD_SIZES = {
  chi: 3,
  pon: 3,
  open_kan: 4,
  added_kan: 4,
  closed_kan: 4,
  pair: 2,
  quint: 5,
  sextet: 6,
};
const ABOUT_TILES = ["uncertain_tile", "repaired_tile", "stray_tile", "missing_tile", "cut_off"];

let lastId = 0;
export const piece = (code, seen) => ({ id: ++lastId, code, seen });
export const codesOf = (pieces) => pieces.map((each) => each.code);
const textOf = (pieces) => joinTiles(codesOf(pieces));

export const loose = (hand) => [...hand.concealed, ...(hand.winning ? [hand.winning] : [])];
export const pieces = (hand) => [
  ...loose(hand),
  ...hand.melds.flatMap((meld) => meld.pieces),
  ...hand.bonus,
];
export const find = (hand, id) => pieces(hand).find((each) => each.id === id);
export const meldOf = (hand, id) =>
  hand.melds.find((meld) => meld.pieces.some((each) => each.id === id));
export const inSet = (rules, code) => rules.tiles.find((entry) => entry.tile === code);
export const placesOfMeld = (rules, kind) => rules.meld_places[kind] ?? 3;

/** How much of the rules' hand size the tiles fill. */
export const places = (hand, rules) =>
  hand.melds.reduce((sum, meld) => sum + placesOfMeld(rules, meld.kind), loose(hand).length);

export function fromRequest(request = {}) {
  const read = (text) => splitTiles(text).map((code) => piece(code));
  return {
    concealed: read(request.concealed),
    winning: read(request.winning_tile)[0] ?? null,
    melds: (request.melds ?? []).map(({ kind, tiles }) => ({ kind, pieces: read(tiles) })),
    bonus: read(request.bonus),
    notes: [],
  };
}

/** The hand of a photo's answer, each piece tied to the tile that it was read from. */
export function fromPhoto({ reading, request, questions }, rules) {
  const hand = fromRequest(request);
  const free = new Set(reading.tiles.keys());
  const tie = (group, fits) => {
    for (const each of group) {
      const matches = (at) =>
        fits(reading.tiles[at]) && kindOf(reading.tiles[at].tile) === kindOf(each.code);
      const candidates = [...free].filter(matches);
      each.seen ??= candidates.find((at) => reading.tiles[at].tile === each.code) ?? candidates[0];
      free.delete(each.seen);
    }
  };
  if (hand.winning) tie([hand.winning], (seen) => seen.role === "winning");
  for (const [index, meld] of hand.melds.entries()) {
    tie(meld.pieces, (seen) => seen.meld === index);
    const turned = meld.pieces.findIndex((each) => reading.tiles[each.seen]?.sideways);
    meld.turned = Math.max(turned, 0);
  }
  tie(loose(hand), (seen) => seen.role === "concealed" || seen.role === "winning");
  tie(hand.bonus, (seen) => seen.role === "bonus");
  hand.notes = [...reading.doubts, ...questions.map((question) => ({ ...question, asks: true }))];
  if (reading.hand.winning_tile) return hand;
  if (places(hand, rules) === rules.hand_size) hand.assumed = hand.winning?.id;
  else setWinning(hand, null);
  return hand;
}

/** Where the rules have no such red tile, it plays as the plain one. */
export const asPlayed = (code, rules) => (inSet(rules, code) ? code : kindOf(code));

/** The request's hand fields. A `waiting` hand has its winning tile among the concealed ones. */
export function toRequest(hand, rules, waiting = false) {
  const text = (group) => joinTiles(group.map((each) => asPlayed(each.code, rules)));
  return {
    concealed: text(waiting ? loose(hand) : hand.concealed),
    ...(hand.winning && !waiting && { winning_tile: text([hand.winning]) }),
    ...(hand.melds.length && {
      melds: hand.melds.map((meld) => ({ kind: meld.kind, tiles: text(meld.pieces) })),
    }),
    ...(hand.bonus.length && { bonus: text(hand.bonus) }),
  };
}

/** As one types it. Tiles that were set aside by choice have no notation. */
export function toLine(hand, rules) {
  const aside = hand.bonus.filter((each) => !inSet(rules, each.code)?.held);
  const melds = hand.melds.map(({ kind, pieces: group }) =>
    kind === "closed_kan" ? `[${textOf(group)}]` : `(${textOf(group)})`,
  );
  const parts = [
    textOf(hand.concealed),
    textOf(aside),
    ...melds,
    hand.winning && `+${hand.winning.code}`,
  ];
  return parts.filter(Boolean).join(" ");
}

/** How many more of a tile the set has, beside those in `used`. Below zero, there are too many. */
export function copiesLeft(code, used, rules) {
  const left = (which, counts) => (inSet(rules, which)?.copies ?? 0) - used.filter(counts).length;
  const ofKind = left(kindOf(code), (other) => kindOf(other) === kindOf(code));
  return code === kindOf(code)
    ? ofKind
    : Math.min(
        ofKind,
        left(code, (other) => other === code),
      );
}

/** The codes in `used` that the set cannot supply. */
export const surplus = (used, rules) =>
  [...new Set(used)].filter((code) => copiesLeft(code, used, rules) < 0);

export const marksTiles = (note) => !note.asks && ABOUT_TILES.includes(note.code);
export const isDoubtful = (hand, seen) =>
  hand.notes.some((note) => marksTiles(note) && note.tiles.includes(seen));

export function dismiss(hand, code) {
  hand.notes = hand.notes.filter((note) => note.code !== code);
}

/** The user has dealt with this tile of the photo, so the notes that `applies` to forget it. */
export function confirm(hand, seen, applies = marksTiles) {
  hand.notes = hand.notes.flatMap((note) => {
    if (!applies(note) || !note.tiles.includes(seen)) return [note];
    const tiles = note.tiles.filter((other) => other !== seen);
    return tiles.length ? [{ ...note, tiles }] : [];
  });
}

export function answerCalled(hand, group) {
  for (const each of group) confirm(hand, each.seen, (note) => note.code === "called_group");
}

export function breakMeld(hand, id) {
  const meld = meldOf(hand, id);
  if (!meld) return;
  hand.melds = hand.melds.filter((other) => other !== meld);
  hand.concealed.push(...meld.pieces);
  answerCalled(hand, meld.pieces);
}

/** Take a piece out of the hand and return it. A meld that loses a tile is a meld no longer. */
export function take(hand, id) {
  const taken = find(hand, id);
  breakMeld(hand, id);
  if (hand.winning === taken) hand.winning = null;
  hand.concealed = hand.concealed.filter((each) => each !== taken);
  hand.bonus = hand.bonus.filter((each) => each !== taken);
  confirm(hand, taken.seen);
  return taken;
}

export function change(hand, id, code) {
  const changed = find(hand, id);
  changed.code = code;
  confirm(hand, changed.seen);
}

export function setWinning(hand, winner) {
  hand.concealed = loose(hand).filter((each) => each.id !== winner?.id);
  hand.winning = winner;
  hand.assumed = null;
  dismiss(hand, "winning_tile");
}

export function makeMeld(hand, kind, ids) {
  const group = ids.map((id) => take(hand, id));
  hand.melds.push({ kind, pieces: group });
  answerCalled(hand, group);
}

/** The kinds of tile in each meld of this kind that holds `code`, lowest first. */
export function meldShapes(kind, code) {
  if (kind !== "chi") return [Array(MELD_SIZES[kind]).fill(kindOf(code))];
  const starts = [2, 1, 0]
    .map((below) => rankOf(code) - below)
    .filter((low) => low >= 1 && low <= 7);
  return isSuited(code)
    ? starts.map((low) => [0, 1, 2].map((step) => `${low + step}${suitOf(code)}`))
    : [];
}

/** The melds that a loose piece could make with others, jokers filling the gaps. */
export function possibleMelds(hand, id, rules, wild) {
  const chosen = find(hand, id);
  const others = loose(hand).filter((each) => each !== chosen);
  const gather = (shape) => {
    const pool = [chosen, ...others];
    const draw = (fits) => pool.some(fits) && pool.splice(pool.findIndex(fits), 1)[0];
    const real = shape.map((kind) => draw((each) => kindOf(each.code) === kind));
    return real.map(
      (found) => found || draw((each) => suitOf(each.code) === "j" || each.code === wild),
    );
  };
  return rules.meld_kinds
    .filter((kind) => kind !== "added_kan") // offered once it is a kan
    .flatMap((kind) =>
      meldShapes(kind, chosen.code).map((shape) => ({ kind, pieces: gather(shape) })),
    )
    .filter((meld) => meld.pieces.every(Boolean));
}

/** After an edit: sort, set aside what cannot be held, and let the newest tile of a full hand win. */
export function tidy(hand, rules) {
  const isAside = (each) => inSet(rules, each.code)?.held === false;
  const isHeld = (each) => inSet(rules, each.code)?.bonus === false;
  const all = [...hand.concealed, ...hand.bonus.filter(isHeld)];
  if (hand.winning && isAside(hand.winning)) {
    all.push(hand.winning);
    hand.winning = null;
  }
  hand.bonus = [...hand.bonus.filter((each) => !isHeld(each)), ...all.filter(isAside)];
  hand.concealed = all.filter((each) => !isAside(each));
  if (!hand.winning && places(hand, rules) === rules.hand_size) {
    hand.winning = hand.concealed.sort((one, other) => one.id - other.id).pop() ?? null;
  }
  for (const group of [hand.concealed, hand.bonus])
    group.sort((one, other) => compareTiles(one.code, other.code));
  return hand;
}
