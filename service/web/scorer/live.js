// The live view: reads the camera's frames until they agree on a hand.

import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { asApiError, errorText } from "../lib/problem.js";
import { readWithOwnTiles } from "../teach/shelf.js";
import { advice, agreedFrame, lightAndMotion } from "./frames.js";
import { toJpeg } from "./photo.js";

/** @import { Dialog } from "../lib/dialog.js" */

const CAMERA = {
  video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } },
};
const THUMBNAIL = 32;
const PAUSE_MS = 100;
const PAUSE_AFTER_ERROR_MS = 2000;
/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Browsers offer the camera only on https and localhost. */
export const hasLiveView = () => Boolean(navigator.mediaDevices?.getUserMedia);

/**
 * Resolves to `{ blob, answer }`, to `{ blob }` if the user took a frame, or to nothing.
 * @param {Api.Request} request
 */
export function openLiveView(request) {
  const video = h("video", { autoplay: true, playsinline: true });
  video.muted = true;
  const overlay = svg("svg", { "aria-hidden": true });
  const status = h("p.live-status", { role: "status" }, t("live.aim"));
  const grab = () => toJpeg(video, video.videoWidth, video.videoHeight);
  const shutter = button(t("live.take"), async () => dialog.close({ blob: await grab() }), {
    icon: "camera",
    look: "primary",
    disabled: true,
  });
  const body = [h(".live", {}, video, overlay), status];
  /** @type {Dialog<{ blob: Blob, answer?: Api.PhotoAnswer }>} */
  const dialog = openDialog({ title: t("capture.live"), body, footer: shutter });

  /** @param {Api.Reading} reading */
  function outline({ width, height, tiles, doubts }) {
    const doubted = new Set(doubts.flatMap((doubt) => doubt.tiles));
    overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
    fill(
      overlay,
      tiles.map(({ corners }, at) =>
        svg("polygon", { points: corners.join(" "), class: doubted.has(at) && "doubtful" }),
      ),
    );
  }

  function thumbnail() {
    const context = h("canvas", { width: THUMBNAIL, height: THUMBNAIL }).getContext("2d");
    context?.drawImage(video, 0, 0, THUMBNAIL, THUMBNAIL);
    return context?.getImageData(0, 0, THUMBNAIL, THUMBNAIL).data ?? [];
  }

  async function watch() {
    /** @type {(import("./frames.js").Frame & { blob: Blob, answer: Api.PhotoAnswer })[]} */
    let frames = [];
    /** @type {ArrayLike<number> | undefined} */
    let before;
    while (dialog.element.open) {
      await pause(PAUSE_MS);
      if (!video.videoWidth || document.hidden) continue;
      shutter.disabled = false;
      try {
        const [small, blob] = [thumbnail(), await grab()];
        const answer = await readWithOwnTiles(blob, request);
        const frame = { blob, answer, reading: answer.reading, ...lightAndMotion(small, before) };
        [frames, before] = [[...frames.slice(-9), frame], small];
        const agreed = agreedFrame(frames);
        if (agreed) return dialog.close(agreed);
        outline(answer.reading);
        status.textContent = t(`live.${advice(frame)}`);
      } catch (caught) {
        const error = asApiError(caught);
        frames = [];
        status.textContent = errorText(error);
        if (!error.passing) return;
        await pause(PAUSE_AFTER_ERROR_MS);
      }
    }
  }

  navigator.mediaDevices.getUserMedia(CAMERA).then(
    async (stream) => {
      video.srcObject = stream;
      watch();
      await dialog.closed;
      for (const track of stream.getTracks()) track.stop();
    },
    () => {
      status.textContent = t("live.refused");
    },
  );
  return dialog.closed;
}
