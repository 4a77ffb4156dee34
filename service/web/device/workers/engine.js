// The server's own Python, in Pyodide. The reader and its networks are loaded when first needed.

import * as pixels from "./pixels.js";

/** @typedef {{ id: number, name: string, text: string, language: string, photo?: Blob, tileSet?: string }} Call */

const RUNTIME = new URL("../../../runtime/", import.meta.url);
const HOME = "/tilescore";

/** @param {string} name */
const module = (name) => import(String(new URL(name, RUNTIME)));

/** @param {string} name */
async function found(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new TypeError(`Failed to fetch ${name}`);
  return response;
}

/** @param {string} name */
const bytesOf = async (name) => (await found(name)).arrayBuffer();

/** @template T @param {() => Promise<T>} load */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () => {
    loading ??= load();
    return loading;
  };
}

const scorer = once(async () => {
  // Pyodide waits for ever on a file that does not come, so they are asked for here first.
  const [{ loadPyodide }, { default: createPyodideModule }, archive] = await Promise.all([
    module("pyodide.js"),
    module("pyodide.asm.js"),
    bytesOf("engine.zip"),
    ...["python_stdlib.zip", "pyodide.asm.wasm", "pyodide-lock.json"].map(found),
  ]);
  const python = await loadPyodide({ indexURL: String(RUNTIME), createPyodideModule });
  python.unpackArchive(archive, "zip", { extractDir: HOME });
  python.runPython(`import sys; sys.path.insert(0, "${HOME}"); sys.dont_write_bytecode = True`);
  return { python, call: python.pyimport("service.device.engine").call };
});

async function loadNetworks() {
  const [ort, locator, namer, checker] = await Promise.all([
    module("ort.js"),
    ...["locator.onnx", "namer.onnx", "checker.onnx"].map(bytesOf),
    found("ort.wasm"),
  ]);
  const wasmPaths = { wasm: String(new URL("ort.wasm", RUNTIME)) };
  Object.assign(ort.env.wasm, { wasmPaths, numThreads: 1 });
  const options = { enableMemPattern: false }; // every photo has its own shape
  /** @type {Record<string, any>} */
  const sessions = {
    locator: await ort.InferenceSession.create(locator, options),
    namer: await ort.InferenceSession.create(namer, options),
    checker: await ort.InferenceSession.create(checker, options),
  };
  /** @param {string} name @param {Float32Array} data @param {number[]} shape */
  return async (name, data, shape) =>
    Object.values(await sessions[name].run({ input: new ort.Tensor("float32", data, shape) }))[0];
}

const reader = once(async () => {
  const [{ python }, infer, ...archives] = await Promise.all([
    scorer(),
    loadNetworks(),
    bytesOf("numpy.zip"),
    bytesOf("reader.zip"),
  ]);
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir: HOME });
  python.runPython("import importlib; importlib.invalidate_caches()");
  return { infer, steps: python.pyimport("service.device.reader").Reader({ ...pixels }, HOME) };
});

/** @param {Call} call @param {Blob} photo */
async function look({ name, text, tileSet = "", language }, photo) {
  const { infer, steps } = await reader();
  const bitmap = await createImageBitmap(photo).catch(() => undefined); // Python words the refusal
  const work = steps[name](bitmap, text, tileSet, language);
  try {
    let step = work.next();
    while (!step.done) {
      const [network, batch] = [step.value.network, step.value.batch];
      const view = batch.getBuffer("f32");
      const [data, shape] = [view.data.slice(), view.shape]; // Python's memory may move meanwhile
      view.release();
      for (const proxy of [batch, step.value]) proxy.destroy();
      step = work.next(await infer(network, data, shape));
    }
    return step.value;
  } finally {
    work.destroy();
    bitmap?.close();
  }
}

let photos = Promise.resolve(); // a network takes one batch at a time

/** @param {Call} call @returns {Promise<string>} */
async function answer(call) {
  const { name, text, language, photo } = call;
  if (name === "warm_reader") return reader().then(() => "{}");
  if (!photo) return (await scorer()).call(name, text, language);
  const looking = photos.then(() => look(call, photo));
  photos = looking.catch(() => {});
  return looking;
}

self.onmessage = ({ data: call }) =>
  answer(call).then(
    (text) => postMessage({ id: call.id, text }),
    (error) => postMessage({ id: call.id, failure: String(error) }),
  );
