// What several frames of the live view say together, and what the player should change.

/** @typedef {{ reading: Api.Reading, light: number, motion: number }} Frame */

const REMEMBERED = 5;
const AGREEING_SURE = 2;
const AGREEING_UNSURE = 4;
const DARK = 60; // the mean of a frame's grey levels
const SHAKY = 14; // their mean change since the last frame
/** @type {Record<string, "steadier" | "closer" | "further">} */
const FOR_DOUBT = { blurred: "steadier", too_small: "closer", cut_off: "further" };

/** @param {Frame} frame */
const handOf = ({ reading }) => JSON.stringify(reading.hand);

/**
 * By what they are about, since a tile's index differs from frame to frame.
 * @param {Frame} frame
 */
const doubtsOf = ({ reading: { doubts, tiles } }) =>
  doubts.flatMap(({ code, tiles: at }) => (at.length ? at.map((n) => tiles[n].tile) : [code]));

/**
 * The frame to take, if most of the latest agree on the hand, and nothing was doubted in them all.
 * So a glint that passes is outvoted, and a tile that no frame could read is not.
 * @template {Frame} F
 * @param {F[]} frames
 */
export function agreedFrame(frames) {
  const recent = frames.slice(-REMEMBERED);
  const latest = recent[recent.length - 1];
  const alike = recent.filter((frame) => handOf(frame) === handOf(latest));
  const sure = alike.filter(({ reading }) => reading.sure);
  const isOutvoted = recent.some((frame) => frame.reading.sure && !alike.includes(frame));
  if (sure.length >= AGREEING_SURE + Number(isOutvoted)) return sure.at(-1);
  const lasting = doubtsOf(latest).some((doubt) => alike.every((f) => doubtsOf(f).includes(doubt)));
  if (alike.length < AGREEING_UNSURE || lasting || isOutvoted) return undefined;
  return alike.sort((a, b) => a.reading.doubts.length - b.reading.doubts.length)[0];
}

/** @param {Frame} frame */
export function advice({ reading, light, motion }) {
  if (reading.sure) return "hold";
  if (light < DARK) return "light";
  if (motion > SHAKY) return "steadier";
  return reading.doubts.map(({ code }) => FOR_DOUBT[code]).find(Boolean) ?? "aim";
}

/**
 * @param {ArrayLike<number>} rgba A thumbnail's pixels.
 * @param {ArrayLike<number>} [before] The last one's.
 */
export function lightAndMotion(rgba, before = rgba) {
  let [light, motion] = [0, 0];
  for (let green = 1; green < rgba.length; green += 4) {
    light += rgba[green];
    motion += Math.abs(rgba[green] - before[green]);
  }
  return { light: (4 * light) / rgba.length, motion: (4 * motion) / rgba.length };
}
