// A hand being checked or entered. Edits change it in place: callers copy it first, for undo.

import {
  compareTiles,
  isSuited,
  joinTiles,
  kindOf,
  rankOf,
  splitTiles,
  suitOf,
} from "../lib/tiles.js";

/** @typedef {{ id: number, code: string, seen?: number }} Piece `seen` indexes a photo's tiles. */
/** @typedef {{ kind: Api.MeldKind, pieces: Piece[], turned?: number }} Meld */
/** @typedef {Api.Doubt & { asks?: boolean }} Note A photo's doubt or question. */
/**
 * @typedef {object} Hand
 * @property {Piece[]} concealed
 * @property {Piece | null} winning
 * @property {Meld[]} melds
 * @property {Piece[]} bonus
 * @property {Note[]} notes Those that the user has not yet settled.
 * @property {number | null} [assumed] The id of a winning tile that the photo did not show as one.
 */

/** @type {Record<Api.MeldKind, number>} */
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
/** @type {(text: string) => text is Api.MeldKind} */
export const isMeldKind = (text) => text in MELD_SIZES;
const ABOUT_TILES = [
  "uncertain_tile",
  "unknown_tile",
  "repaired_tile",
  "stray_tile",
  "missing_tile",
  "cut_off",
];

// Later pieces have higher ids, also after a reload.
let lastId = Date.now();
/** @param {string} code @param {number} [seen] @returns {Piece} */
export const piece = (code, seen) => ({ id: ++lastId, code, seen });
/** @param {Piece[]} pieces */
export const codesOf = (pieces) => pieces.map((each) => each.code);
/** @param {Piece[]} pieces */
const textOf = (pieces) => joinTiles(codesOf(pieces));

/** @param {Hand} hand */
export const loose = (hand) => [...hand.concealed, ...(hand.winning ? [hand.winning] : [])];
/** @param {Hand} hand */
export const pieces = (hand) => [
  ...loose(hand),
  ...hand.melds.flatMap((meld) => meld.pieces),
  ...hand.bonus,
];
/** @param {Hand} hand @param {number} id */
export const find = (hand, id) => pieces(hand).filter((each) => each.id === id)[0];
/** @param {Hand} hand @param {number} id */
export const meldOf = (hand, id) =>
  hand.melds.find((meld) => meld.pieces.some((each) => each.id === id));
/** @param {Api.Rules} rules @param {string} code */
export const inSet = (rules, code) => rules.tiles.find((entry) => entry.tile === code);
/** @param {Api.Rules} rules @param {Api.MeldKind} kind */
export const placesOfMeld = (rules, kind) => rules.meld_places[kind] ?? 3;

/**
 * How much of the rules' hand size the tiles fill.
 * @param {Hand} hand
 * @param {Api.Rules} rules
 */
export const places = (hand, rules) =>
  hand.melds.reduce((sum, meld) => sum + placesOfMeld(rules, meld.kind), loose(hand).length);

/** @param {Api.Request} request @returns {Hand} */
export function fromRequest(request = {}) {
  /** @param {string} [text] */
  const read = (text) => splitTiles(text).map((code) => piece(code));
  return {
    concealed: read(request.concealed),
    winning: read(request.winning_tile)[0] ?? null,
    melds: (request.melds ?? []).map(({ kind, tiles }) => ({ kind, pieces: read(tiles) })),
    bonus: read(request.bonus),
    notes: [],
  };
}

/**
 * The hand of a photo's answer, each piece tied to the tile that it was read from.
 * @param {Api.PhotoAnswer} answer
 * @param {Api.Rules} rules
 */
export function fromPhoto({ reading, request, questions, sources }, rules) {
  const hand = fromRequest(request);
  /** @param {Piece[]} group @param {(number | null)[]} indexes */
  const tie = (group, indexes) => {
    for (const [at, each] of group.entries()) each.seen = indexes[at] ?? undefined;
  };
  tie(loose(hand), [...sources.concealed, sources.winning_tile]);
  tie(hand.bonus, sources.bonus);
  for (const [index, meld] of hand.melds.entries()) {
    tie(meld.pieces, sources.melds[index]);
    const turned = meld.pieces.findIndex((each) => reading.tiles[each.seen ?? -1]?.sideways);
    meld.turned = Math.max(turned, 0);
  }
  hand.notes = [...reading.doubts, ...questions.map((question) => ({ ...question, asks: true }))];
  if (reading.hand.winning_tile) return hand;
  if (places(hand, rules) === rules.hand_size) hand.assumed = hand.winning?.id;
  else setWinning(hand, null);
  return hand;
}

/**
 * Where the rules have no such red tile, it plays as the plain one.
 * @param {string} code
 * @param {Api.Rules} rules
 */
export const asPlayed = (code, rules) => (inSet(rules, code) ? code : kindOf(code));

/**
 * The request's hand fields. A `waiting` hand has its winning tile among the concealed ones.
 * @param {Hand} hand
 * @param {Api.Rules} rules
 */
export function toRequest(hand, rules, waiting = false) {
  /** @param {Piece[]} group */
  const text = (group) => joinTiles(group.map((each) => asPlayed(each.code, rules)));
  return {
    concealed: text(waiting ? loose(hand) : hand.concealed),
    ...(hand.winning && !waiting && { winning_tile: text([hand.winning]) }),
    ...(hand.melds.length > 0 && {
      melds: hand.melds.map((meld) => ({ kind: meld.kind, tiles: text(meld.pieces) })),
    }),
    ...(hand.bonus.length > 0 && { bonus: text(hand.bonus) }),
  };
}

/**
 * As one types it. Tiles that were set aside by choice have no notation.
 * @param {Hand} hand
 * @param {Api.Rules} rules
 */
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

/**
 * How many more of a tile the set has, beside those in `used`. Below zero, there are too many.
 * @param {string} code
 * @param {string[]} used
 * @param {Api.Rules} rules
 */
export function copiesLeft(code, used, rules) {
  /** @param {string} which @param {(code: string) => boolean} counts */
  const left = (which, counts) => (inSet(rules, which)?.copies ?? 0) - used.filter(counts).length;
  const ofKind = left(kindOf(code), (other) => kindOf(other) === kindOf(code));
  return code === kindOf(code)
    ? ofKind
    : Math.min(
        ofKind,
        left(code, (other) => other === code),
      );
}

/**
 * The codes in `used` that the set cannot supply.
 * @param {string[]} used
 * @param {Api.Rules} rules
 */
export const surplus = (used, rules) =>
  [...new Set(used)].filter((code) => copiesLeft(code, used, rules) < 0);

/** @param {Note} note */
export const marksTiles = (note) => !note.asks && ABOUT_TILES.includes(note.code);
/** @param {Hand} hand @param {number} [seen] */
export const isDoubtful = (hand, seen) =>
  hand.notes.some((note) => marksTiles(note) && note.tiles.includes(seen ?? -1));

/** @param {Hand} hand @param {string} code */
export function dismiss(hand, code) {
  hand.notes = hand.notes.filter((note) => note.code !== code);
}

/**
 * The user has dealt with this tile of the photo, so the notes that `applies` to forget it.
 * @param {Hand} hand
 * @param {number | undefined} seen
 */
export function confirm(hand, seen, applies = marksTiles) {
  hand.notes = hand.notes.flatMap((note) => {
    if (!applies(note) || !note.tiles.includes(seen ?? -1)) return [note];
    const tiles = note.tiles.filter((other) => other !== seen);
    return tiles.length ? [{ ...note, tiles }] : [];
  });
}

/** @param {Hand} hand @param {Piece[]} group */
export function answerCalled(hand, group) {
  for (const each of group) confirm(hand, each.seen, (note) => note.code === "called_group");
}

/** @param {Hand} hand @param {number} id */
export function breakMeld(hand, id) {
  const meld = meldOf(hand, id);
  if (!meld) return;
  hand.melds = hand.melds.filter((other) => other !== meld);
  hand.concealed.push(...meld.pieces);
  answerCalled(hand, meld.pieces);
}

/**
 * Take a piece out of the hand and return it. A meld that loses a tile is a meld no longer.
 * @param {Hand} hand
 * @param {number} id
 */
export function take(hand, id) {
  const taken = find(hand, id);
  breakMeld(hand, id);
  if (hand.winning === taken) hand.winning = null;
  hand.concealed = hand.concealed.filter((each) => each !== taken);
  hand.bonus = hand.bonus.filter((each) => each !== taken);
  confirm(hand, taken.seen);
  return taken;
}

/** @param {Hand} hand @param {number} id @param {string} code */
export function change(hand, id, code) {
  const changed = find(hand, id);
  changed.code = code;
  confirm(hand, changed.seen);
}

/** @param {Hand} hand @param {Piece | null} winner */
export function setWinning(hand, winner) {
  hand.concealed = loose(hand).filter((each) => each.id !== winner?.id);
  hand.winning = winner;
  hand.assumed = null;
  dismiss(hand, "winning_tile");
}

/** @param {Hand} hand @param {Api.MeldKind} kind @param {number[]} ids */
export function makeMeld(hand, kind, ids) {
  if (hand.winning && ids.includes(hand.winning.id))
    hand.notes.push({ code: "winning_tile", message: "", tiles: [], asks: true });
  const group = ids.map((id) => take(hand, id));
  hand.melds.push({ kind, pieces: group });
  answerCalled(hand, group);
}

/**
 * The kinds of tile in each meld of this kind that holds `code`, lowest first.
 * @param {Api.MeldKind} kind
 * @param {string} code
 * @returns {string[][]}
 */
export function meldShapes(kind, code) {
  if (kind !== "chi") return [Array(MELD_SIZES[kind]).fill(kindOf(code))];
  const starts = [2, 1, 0]
    .map((below) => rankOf(code) - below)
    .filter((low) => low >= 1 && low <= 7);
  return isSuited(code)
    ? starts.map((low) => [0, 1, 2].map((step) => `${low + step}${suitOf(code)}`))
    : [];
}

/**
 * The melds that a loose piece could make with others, jokers filling the gaps.
 * @param {Hand} hand
 * @param {number} id
 * @param {Api.Rules} rules
 * @param {string} [wild]
 * @returns {Meld[]}
 */
export function possibleMelds(hand, id, rules, wild) {
  const chosen = find(hand, id);
  const others = loose(hand).filter((each) => each !== chosen);
  /** @param {string[]} shape */
  const gather = (shape) => {
    const pool = [chosen, ...others];
    /** @param {(each: Piece) => boolean} fits */
    const draw = (fits) => pool.some(fits) && pool.splice(pool.findIndex(fits), 1)[0];
    const real = shape.map((kind) => draw((each) => kindOf(each.code) === kind));
    return real.map(
      (found) => found || draw((each) => suitOf(each.code) === "j" || each.code === wild),
    );
  };
  return rules.meld_kinds
    .filter((kind) => kind !== "added_kan") // offered once it is a kan
    .flatMap((kind) =>
      meldShapes(kind, chosen.code).map((shape) => ({
        kind,
        pieces: gather(shape).filter((each) => each !== false),
      })),
    )
    .filter((meld) => meld.pieces.length === MELD_SIZES[meld.kind]);
}

/**
 * Each four alike that lie loose, as a kan does that nobody has marked.
 * @param {Hand} hand
 */
export function looseFours(hand) {
  const kinds = [...new Set(loose(hand).map(({ code }) => kindOf(code)))];
  const alike = kinds.map((kind) => loose(hand).filter(({ code }) => kindOf(code) === kind));
  return alike.filter((group) => group.length === 4);
}

/**
 * Lay the hand out as `request` has it. A tile that it still holds stays the same piece.
 * @param {Hand} hand
 * @param {Api.Request} request
 * @param {Api.Rules} rules
 */
export function rearrange(hand, request, rules) {
  const [pool, next] = [pieces(hand), fromRequest(request)];
  for (const each of pieces(next)) {
    const at = pool.findIndex(({ code }) => asPlayed(code, rules) === each.code);
    if (at >= 0) Object.assign(each, pool.splice(at, 1)[0]);
  }
  Object.assign(hand, next, { notes: hand.notes, assumed: null });
  dismiss(hand, "winning_tile");
}

/**
 * Whether two readings are of one hand, give or take a few misread tiles.
 * @param {Hand} one
 * @param {Hand} other
 */
export function isSameHand(one, other) {
  const [own, left] = [one, other].map((hand) => codesOf(pieces(hand)).map(kindOf));
  const shared = own.filter((kind) => left.includes(kind) && left.splice(left.indexOf(kind), 1));
  return shared.length >= 0.8 * Math.max(own.length, pieces(other).length);
}

/**
 * After an edit: sort, set aside what cannot be held, and let the newest tile of a full hand win.
 * @param {Hand} hand
 * @param {Api.Rules} rules
 */
export function tidy(hand, rules) {
  /** @param {Piece} each */
  const isAside = (each) => inSet(rules, each.code)?.held === false;
  /** @param {Piece} each */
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
    if (hand.notes.some(({ code }) => code === "winning_tile")) hand.assumed = hand.winning?.id;
  }
  for (const group of [hand.concealed, hand.bonus])
    group.sort((one, other) => compareTiles(one.code, other.code));
  return hand;
}
