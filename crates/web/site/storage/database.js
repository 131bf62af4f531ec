// The game's files in IndexedDB.
//
// One tab owns them. A tab claims them in the transaction that reads them, and every commit checks
// the claim, so an older tab cannot add a turn, even if it was frozen when it lost them. The claim is
// a stamp: the tab's token and a count of its commits.

/** @import { NamedBytes } from "../engine/frame.js" */

const NAME = "yendor";
const STORE = "files";
const OWNER = "owner";
/** The files that the game holds in memory. */
const LIVE = "live/";

/** @param {string} prefix */
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange} range
 * @returns {() => Map<string, Uint8Array>} Gives the files once the transaction is complete.
 */
function readAll(store, range) {
  const [names, contents] = [store.getAllKeys(range), store.getAll(range)];
  return () => new Map(names.result.map((name, index) => [String(name), contents.result[index]]));
}

/**
 * @param {Map<string, Uint8Array>} files
 * @param {Iterable<[string, Uint8Array | undefined]>} changes
 * @param {string} prefix
 */
function apply(files, changes, prefix) {
  for (const [name, bytes] of changes) {
    if (!bytes) files.delete(name);
    else if (name.startsWith(prefix)) files.set(name, bytes);
  }
  return files;
}

/** @param {unknown} fault */
function explain(fault) {
  const name = fault instanceof Error ? fault.name : "no reason given";
  return name === "QuotaExceededError"
    ? "the browser's storage is full"
    : `the browser refuses storage (${name})`;
}

export class Database {
  /** Why the last commit failed, if it did. @type {string | undefined} */
  trouble;
  #oust = () => {};
  /** Resolves when another tab has the files. @type {Promise<void>} */
  ousted = new Promise((resolve) => (this.#oust = resolve));

  #token = crypto.getRandomValues(new Uint32Array(4)).join();
  #tabs = new BroadcastChannel(NAME);
  #commits = 0;
  /** The stamp on the files as they were read. While it stands, a claim that failed may yet be made. @type {unknown} */
  #inherited;
  #askedToPersist = false;
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** @type {Map<string, Uint8Array>} */
  #live = new Map();
  /** @type {Map<string, Uint8Array | undefined>} */
  #unsaved = new Map();
  /** @type {(trouble?: string) => void} */
  #watcher = () => {};

  /** Takes the files from any other tab, and gives the live ones. */
  async claim() {
    /** @param {IDBTransactionMode} mode */
    const load = async (mode) => {
      const { stamp, read } = await this.#transact(mode, (store) => {
        const found = { stamp: store.get(OWNER), read: readAll(store, under(LIVE)) };
        if (mode === "readwrite") this.#stamp(store);
        return found;
      });
      this.#live = read();
      if (mode === "readonly") this.#inherited = stamp.result;
    };
    try {
      await load("readwrite");
      this.#tabs.postMessage("claimed");
    } catch (fault) {
      this.trouble = explain(fault);
      // The games in a full store can still be played and exported.
      await load("readonly").catch(() => {});
    }
    this.#tabs.onmessage = () => this.#save();
    return this.#live;
  }

  /** @param {IDBObjectStore} store */
  #stamp(store) {
    store.put(`${this.#token} ${this.#commits++}`, OWNER);
  }

  /** @param {(trouble?: string) => void} watcher Told now, and whenever the trouble changes. */
  watch(watcher) {
    this.#watcher = watcher;
    watcher(this.trouble);
  }

  /** Some browsers put the question to the player, so it is asked once in a visit. */
  askToPersist() {
    if (!this.#askedToPersist) navigator.storage?.persist().catch(() => {});
    this.#askedToPersist = true;
  }

  /**
   * Stores changes whole or not at all. Those that fail are tried again with the next.
   * @param {NamedBytes[]} changes
   * @returns {Promise<boolean>} Whether play may go on in this tab.
   */
  async commit(changes) {
    for (const { name, bytes } of changes) this.#unsaved.set(name, bytes);
    return changes.length === 0 || this.#save();
  }

  /**
   * The files whose names begin so, whether or not they could be stored.
   * @param {string} prefix
   */
  async read(prefix) {
    const reading = this.#transact("readonly", (store) => readAll(store, under(prefix)));
    const read = await reading.catch(() => () => new Map());
    return apply(read(), this.#unsaved, prefix);
  }

  async #save() {
    const batch = new Map(this.#unsaved);
    let ours = true;
    apply(this.#live, batch, LIVE);
    try {
      await this.#transact("readwrite", (store, guard) => {
        const owner = store.get(OWNER);
        owner.onsuccess = guard(() => {
          const wiped = owner.result === undefined;
          ours =
            wiped || owner.result === this.#inherited || owner.result.startsWith(`${this.#token} `);
          if (!ours) return;
          this.#stamp(store);
          // If the player has cleared the site's data under his game, all of it is written again.
          for (const [name, bytes] of wiped ? [...this.#live, ...batch] : batch) {
            if (bytes) store.put(bytes, name);
            else store.delete(name);
          }
          // Left to itself, it would first wait to hear of each write.
          store.transaction.commit();
        });
      });
    } catch (fault) {
      this.#report(explain(fault));
      return true;
    }
    if (!ours) {
      this.#oust();
      return false;
    }
    for (const [name, bytes] of batch) {
      if (this.#unsaved.get(name) === bytes) this.#unsaved.delete(name);
    }
    this.#report(undefined);
    return true;
  }

  /** @param {string | undefined} trouble */
  #report(trouble) {
    if (trouble !== this.trouble) this.#watcher((this.trouble = trouble));
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore, guard: (step: () => void) => () => void) => T} work
   *   `guard` wraps a later step, so that what it throws is the transaction's fault.
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    const connection = (this.#connection ??= await connect());
    connection.onversionchange = () => connection.close();
    let transaction;
    try {
      transaction = connection.transaction(STORE, mode, { durability: "relaxed" });
    } catch {
      // A browser may close the connection of a page in the background.
      this.#connection = await connect();
      transaction = this.#connection.transaction(STORE, mode, { durability: "relaxed" });
    }
    return new Promise((resolve, reject) => {
      const result = work(transaction.objectStore(STORE), (step) => () => {
        try {
          step();
        } catch (fault) {
          reject(fault);
          transaction.abort();
        }
      });
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
