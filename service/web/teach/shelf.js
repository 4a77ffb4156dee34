// The taught sets on this device. Each can be megabytes, so they are in IndexedDB.

import { objectStore } from "../lib/database.js";
import { engine } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { ApiError } from "../lib/problem.js";
import { device } from "../lib/storage.js";

/** @import { Lesson } from "../lib/server.js" */

const FORMAT = "tilescore-tiles";
const VERSION = 1;

const onShelf = objectStore("tilescore", "tileSets", { keyPath: "id", autoIncrement: true });

/** @returns {Promise<Stored.TileSet[]>} */
export const tileSets = () => onShelf("readonly", (sets) => sets.getAll());

/** @returns {Promise<Stored.TileSet | undefined>} */
export async function setInUse() {
  const id = device.get("tileSet");
  return id ? onShelf("readonly", (sets) => sets.get(id)) : undefined;
}

/** @param {number} id */
export async function forgetSet(id) {
  await onShelf("readwrite", (sets) => sets.delete(id));
  if (device.get("tileSet") === id) device.set("tileSet", null);
}

/**
 * Stores a tile set's file, in place of `id` if that is given, and puts it in use.
 * @param {string} file
 * @param {number} [id]
 */
export async function keepSet(file, id) {
  let about;
  try {
    about = JSON.parse(file);
  } catch {}
  if (about?.format !== FORMAT || about.version > VERSION || !Array.isArray(about.faces))
    throw new ApiError({ code: "bad_tile_set", detail: t("teach.notASet") });
  const name = String(about.name || t("teach.usualName"));
  const set = { ...(id && { id }), name, faces: about.faces.length, file };
  device.set("tileSet", Number(await onShelf("readwrite", (sets) => sets.put(set))));
}

/**
 * Adds faces to the set in use, or starts one.
 * @param {Blob} photo
 * @param {Lesson} lesson
 */
export async function learn(photo, lesson) {
  const set = await setInUse();
  const name = lesson.name ?? set?.name ?? t("teach.usualName");
  await keepSet(await engine.teach(photo, { ...lesson, name }, set?.file), set?.id);
}

/** @param {Blob} photo @param {Api.Request} request */
export const readWithOwnTiles = async (photo, request) =>
  engine.readPhoto(photo, request, (await setInUse())?.file);
