// The reader's pixel operations, on numpy's own memory. Images are rows of BGR bytes.

/** @typedef {{ data: Uint8Array, shape: number[], release(): void }} Pixels */
/** @typedef {{ getBuffer(type: "u8"): Pixels }} Array3 */

/**
 * Fills `target`, whose pixel (x, y) lies at (ax + by + c, dx + ey + f). Bilinear; edges repeat.
 * @param {Array3} source
 * @param {Array3} target
 * @param {number[]} matrix
 */
export function sample(source, target, ...matrix) {
  const [from, to] = [source.getBuffer("u8"), target.getBuffer("u8")];
  const [[rows, columns], [height, width]] = [from.shape, to.shape];
  const [input, output, [a, b, c, d, e, f]] = [from.data, to.data, matrix];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const u = Math.min(Math.max(a * x + b * y + c, 0), columns - 1);
      const v = Math.min(Math.max(d * x + e * y + f, 0), rows - 1);
      const across = u - (u | 0);
      const down = v - (v | 0);
      const right = across > 0 ? 3 : 0;
      const below = down > 0 ? 3 * columns : 0;
      for (let i = 3 * ((v | 0) * columns + (u | 0)), end = i + 3; i < end; i++) {
        const top = input[i] + across * (input[i + right] - input[i]);
        const bottom = input[i + below] + across * (input[i + below + right] - input[i + below]);
        output[at++] = top + down * (bottom - top) + 0.5;
      }
    }
  }
  from.release();
  to.release();
}

/** @param {ImageBitmap} bitmap @param {Array3} target */
export function draw(bitmap, target) {
  const to = target.getBuffer("u8");
  const [[height, width], output] = [to.shape, to.data];
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = "rgb(40 90 70)"; // as the server, so that white tiles keep their edges
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = bitmap.width > 2 * width ? "medium" : "low";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close(); // at full size, it is the largest thing in memory
  const { data } = context.getImageData(0, 0, width, height);
  for (let from = 0, at = 0; from < data.length; from += 4) {
    output[at++] = data[from + 2];
    output[at++] = data[from + 1];
    output[at++] = data[from];
  }
  to.release();
}
