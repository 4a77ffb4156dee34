// One store of IndexedDB, for what is too large or too precious for localStorage.

import { t } from "./i18n.js";
import { ApiError } from "./problem.js";

/**
 * Gives a function that runs one transaction, and resolves once the browser has written it.
 * @param {string} database
 * @param {string} name
 * @param {IDBObjectStoreParameters} parameters
 */
export function objectStore(database, name, parameters) {
  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => { result: T }} work
   * @returns {Promise<T>}
   */
  return (mode, work) =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open(database, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(name, parameters);
      opening.onerror = reject;
      opening.onsuccess = () => {
        try {
          const transaction = opening.result.transaction(name, mode, { durability: "strict" });
          const request = work(transaction.objectStore(name));
          transaction.oncomplete = () => resolve(request.result);
          transaction.onabort = reject;
        } catch (error) {
          reject(error);
        }
        opening.result.close();
      };
    }).catch(() => {
      throw new ApiError({ code: "no_storage", status: 507, detail: t("error.no_storage") });
    });
}
