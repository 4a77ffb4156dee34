// Tiles as codes ("5m", "0p", "r3s") and as drawings.

import { h, svg } from "./dom.js";
import { named, t } from "./i18n.js";

const SUITS = "mpszfahkqj";

// Put inline, because Firefox's content security policy refuses <use> of another file.
fetch("/static/tiles.svg")
  .then((response) => response.text())
  .then((text) => {
    const sprite = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    document.body.append(h(".sprite", { "aria-hidden": true }, sprite));
  })
  .catch(() => {}); // every tile still has its name

/** The server's own notation, "340m11z", as codes. What people type goes to `POST /v1/parse`. */
export const splitTiles = (text) =>
  [...(text ?? "").matchAll(/((?:r?\d)+)([a-qs-z])/g)].flatMap(([, ranks, suit]) =>
    ranks.match(/r?\d/g).map((rank) => rank + suit),
  );

/** Codes as "340m 11z". */
export const joinTiles = (codes) =>
  codes
    .map((code, at) =>
      suitOf(codes[at + 1] ?? "") === suitOf(code) ? code.slice(0, -1) : `${code} `,
    )
    .join("")
    .trim();

export const suitOf = (code) => code.at(-1);
/** What a tile is in play: a red five is a five. */
export const kindOf = (code) => code.replace("r", "").replace("0", "5");
export const rankOf = (code) => Number(kindOf(code)[0]);
export const isSuited = (code) => "mps".includes(suitOf(code));

const order = (code) =>
  SUITS.indexOf(suitOf(code)) * 20 + rankOf(code) * 2 + (kindOf(code) === code);
export const compareTiles = (one, other) => order(one) - order(other);

export function tileName(code) {
  if (kindOf(code) !== code) return t("tile.red", { tile: tileName(kindOf(code)) });
  return named("tile", code, null) ?? t(`suit.${suitOf(code)}`, { rank: rankOf(code) });
}

// Beginners cannot read the characters, so those tiles carry a small index in English.
function indexOf(code) {
  if (suitOf(code) === "m") return String(rankOf(code));
  return suitOf(code) === "z" && "ESWN"[rankOf(code) - 1];
}

/**
 * A tile: a button if it has `onclick`, else an image. Its width is the CSS variable `--tile`.
 * `look` is a class: "sideways", "doubtful", "chosen", "dim".
 */
export function tile(code, { look, label = tileName(code), key, ...attributes } = {}) {
  const index = indexOf(code);
  const face = svg(
    "svg",
    { viewBox: "0 0 60 80", "aria-hidden": true },
    svg("use", { href: `#tile-${code}` }),
    index && svg("text", { x: 2.5, y: 13 }, index),
  );
  const all = {
    class: [look, kindOf(code) !== code && "red"],
    "aria-label": label,
    "data-tile": code,
    "data-key": key,
  };
  return attributes.onclick
    ? h("button.tile", { ...all, ...attributes }, face)
    : h("span.tile", { role: "img", ...all, ...attributes }, face);
}

export const tileRun = (codes) =>
  h(
    "span.tile-run",
    {},
    codes.map((code) => tile(code)),
  );

/** A meld as it lies: a called one has a tile sideways. `draw(code, look, index)` makes a tile. */
export function meldTiles(
  kind,
  codes,
  { turned = 0, draw = (code, look) => tile(code, { look }) } = {},
) {
  const lookAt = (at) => {
    if (kind === "closed_kan") return (at === 0 || at === codes.length - 1) && "face-down";
    return at === turned && "sideways";
  };
  const tiles = codes.map((code, at) => draw(code, lookAt(at), at));
  return h("span.tile-run.meld", { role: "group", "aria-label": named("meld", kind) }, tiles);
}
