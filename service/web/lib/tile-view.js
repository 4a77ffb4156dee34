// Tiles as drawings.

import { h, svg } from "./dom.js";
import { named } from "./i18n.js";
import { kindOf, rankOf, splitTiles, suitOf, tileName } from "./tiles.js";

/** Put inline, because Firefox's content security policy refuses <use> of another file. */
async function loadSprite(wait = 500) {
  try {
    const response = await fetch(new URL("../tiles.svg", import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    const sprite = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    document.body.append(h(".sprite", { "aria-hidden": true }, sprite.documentElement));
    document.documentElement.classList.remove("no-sprite");
  } catch {
    document.documentElement.classList.add("no-sprite"); // tiles show their codes meanwhile
    setTimeout(() => loadSprite(Math.min(2 * wait, 8000)), wait);
  }
}
loadSprite();

// Beginners cannot read the characters, so those tiles carry a small index in English.
/** @param {string} code */
function indexOf(code) {
  if (suitOf(code) === "m") return String(rankOf(code));
  return suitOf(code) === "z" && "ESWN"[rankOf(code) - 1];
}

/**
 * A tile: a button if it has `onclick`, else an image. Its width is the CSS variable `--tile`.
 * `look` is a class: "sideways", "doubtful", "chosen", "dim".
 * @param {string} code
 * @param {{ look?: Look, label?: string, key?: string } & Attributes} attributes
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

/** @param {string[]} codes */
export const tileRun = (codes) =>
  h(
    "span.tile-run",
    {},
    codes.map((code) => tile(code)),
  );

/**
 * The engine's sentence, with the tiles that it names drawn.
 * @param {string} text
 */
export const withTiles = (text) =>
  text
    .split(/((?<![\w,.])(?:(?:r?\d)+[mpszfahkqj])+(?!\w))/)
    .map((part, at) => (at % 2 ? h("span.in-text", {}, tileRun(splitTiles(part))) : part));

/**
 * A meld as it lies: a called one has a tile sideways. `draw(code, look, index)` makes a tile.
 * @param {string} kind
 * @param {string[]} codes
 * @param {{ turned?: number, draw?: (code: string, look: Look, at: number) => Child }} options
 */
export function meldTiles(
  kind,
  codes,
  { turned = 0, draw = (code, look) => tile(code, { look }) } = {},
) {
  /** @param {number} at */
  const lookAt = (at) => {
    if (kind === "closed_kan") return (at === 0 || at === codes.length - 1) && "face-down";
    return at === turned && "sideways";
  };
  const tiles = codes.map((code, at) => draw(code, lookAt(at), at));
  return h("span.tile-run.meld", { role: "group", "aria-label": named("meld", kind) }, tiles);
}
