// The connection to IndexedDB. A browser may close it or lose it at any time, so it is opened afresh
// after every failure.

const NAME = "yendor";
const STORE = "files";
/** Some browsers never answer a request to open, though they answer the next. In milliseconds. */
const PATIENCE = 5000;

/**
 * Makes a transaction's requests. `guard` wraps a later step, so that what it throws is the
 * transaction's fault.
 * @template T
 * @typedef {(store: IDBObjectStore, guard: (step: () => void) => () => void) => T} Work
 */

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    const timer = setTimeout(() => {
      request.onsuccess = () => request.result.close();
      reject(new DOMException("no answer", "TimeoutError"));
    }, PATIENCE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      clearTimeout(timer);
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

export class Connection {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;

  /**
   * Does some work whole or not at all. If it fails, it is tried once more on a new connection.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {Work<T>} work
   * @returns {Promise<T>}
   */
  transact(mode, work) {
    return this.#attempt(mode, work).catch(() => this.#attempt(mode, work));
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {Work<T>} work
   * @returns {Promise<T>}
   */
  async #attempt(mode, work) {
    const opening = (this.#opening ??= open());
    /** @type {IDBDatabase | undefined} */
    let database;
    try {
      database = await opening;
      return await run(database.transaction(STORE, mode, { durability: "relaxed" }), work);
    } catch (fault) {
      database?.close();
      if (this.#opening === opening) this.#opening = undefined;
      throw fault;
    }
  }
}

/**
 * @template T
 * @param {IDBTransaction} transaction
 * @param {Work<T>} work
 * @returns {Promise<T>}
 */
function run(transaction, work) {
  return new Promise((resolve, reject) => {
    /** @type {(step: () => void) => () => void} */
    const guard = (step) => () => {
      try {
        step();
      } catch (fault) {
        reject(fault);
        transaction.abort();
      }
    };
    transaction.onabort = () => reject(transaction.error);
    guard(() => {
      const result = work(transaction.objectStore(STORE), guard);
      transaction.oncomplete = () => resolve(result);
    })();
  });
}
