// The connection to IndexedDB. A browser may close it or lose it at any time, so it is opened afresh
// after every failure.

const NAME = "yendor";
const STORE = "files";
/**
 * Some browsers never answer a request to open, though they answer the next; and a transaction never
 * starts while a frozen page is in the middle of one. In milliseconds.
 */
const PATIENCE = 5000;

/**
 * Makes a transaction's requests. `guard` wraps a later step, so that what it throws is the
 * transaction's fault.
 * @template T
 * @typedef {(store: IDBObjectStore, guard: (step: () => void) => () => void) => T} Work
 */

const silence = () => new DOMException("no answer", "TimeoutError");

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    const timer = setTimeout(() => {
      request.onsuccess = () => request.result.close();
      reject(silence());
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
  /** @type {Set<IDBTransaction>} */
  #underWay = new Set();
  /** Pending while the page is put by, for the Back button. */
  #shown = Promise.resolve();

  constructor() {
    // WebKit freezes such a page with its transactions, which would shut out every later page.
    addEventListener("pagehide", ({ persisted }) => {
      if (!persisted) return;
      this.#shown = new Promise((resolve) => {
        addEventListener("pageshow", () => resolve(), { once: true });
      });
      this.#underWay.forEach(abort);
    });
  }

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
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      database = await opening;
      await this.#shown;
      transaction = database.transaction(STORE, mode, { durability: "relaxed" });
      this.#underWay.add(transaction);
      return await run(transaction, work);
    } catch (fault) {
      database?.close();
      if (this.#opening === opening) this.#opening = undefined;
      throw fault;
    } finally {
      if (transaction) this.#underWay.delete(transaction);
    }
  }
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It is ending already.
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
    /** @param {unknown} fault */
    const fail = (fault) => {
      reject(fault);
      abort(transaction);
    };
    /** @type {(step: () => void) => () => void} */
    const guard = (step) => () => {
      try {
        step();
      } catch (fault) {
        fail(fault);
      }
    };
    transaction.onabort = () => reject(transaction.error);
    guard(() => {
      const store = transaction.objectStore(STORE);
      // Once it has answered anything, it may take as long as it needs.
      const start = store.getKey("");
      const timer = setTimeout(() => fail(silence()), PATIENCE);
      start.onsuccess = () => clearTimeout(timer);
      const result = work(store, guard);
      transaction.oncomplete = () => resolve(result);
    })();
  });
}
