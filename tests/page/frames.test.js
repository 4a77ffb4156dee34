import assert from "node:assert/strict";
import { test } from "node:test";
import { advice, agreedFrame, lightAndMotion } from "../../service/web/scorer/frames.js";

/** `doubted` is a tile's code, or nothing for a sure frame. */
const frame = (hand, doubted, more = {}) => ({
  reading: {
    hand: { concealed: hand },
    sure: !doubted,
    tiles: [{ tile: doubted }],
    doubts: doubted ? [{ code: "uncertain_tile", tiles: [0] }] : [],
  },
  light: 120,
  motion: 2,
  ...more,
});

test("two sure frames take the hand, or three against a sure rival", () => {
  const frames = [frame("1m"), frame("1m")];
  assert.equal(agreedFrame(frames.slice(1)), undefined);
  assert.equal(agreedFrame(frames), frames[1]);
  assert.equal(agreedFrame([frame("2m"), ...frames]), undefined);
  assert.equal(agreedFrame([frame("2m"), frame("1m"), ...frames]), frames[1]);
});

test("a passing doubt is outvoted, and a lasting one is not", () => {
  const doubting = (tiles) => agreedFrame(tiles.map((tile) => frame("1m", tile)));
  assert.equal(doubting(["1p", "2p", "1p", "3p"]).reading.hand.concealed, "1m");
  assert.equal(doubting(["1p", "1p", "1p", "1p"]), undefined);
});

test("the advice names what to change", () => {
  const small = frame("1m", "1p");
  small.reading.doubts = [{ code: "too_small", tiles: [] }];
  const frames = [frame("1m", "1p", { light: 9 }), frame("1m", "1p", { motion: 40 }), small];
  assert.deepEqual([...frames, frame("1m")].map(advice), ["light", "steadier", "closer", "hold"]);
  const [now, before] = [90, 60].map((level) => new Array(8).fill(level));
  assert.deepEqual(lightAndMotion(now, before), { light: 90, motion: 30 });
});
