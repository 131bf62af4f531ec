// The game's files in IndexedDB.
//
// One tab owns them. A tab claims them in the transaction that reads them, and every commit checks
// the claim, so an older tab cannot add a turn, even if it was frozen when it lost them. The claim is
// a stamp: the tab's token and a count of its commits.

import { Connection } from "./connection.js";

/** @import { NamedBytes } from "../engine/frame.js" */

const OWNER = "owner";
/** The files that the game holds in memory, and those of which it knows only the names. */
const LIVE = "live/";
const KEPT = "kept/";
/** How often a failed commit is tried again, if no other comes first. In milliseconds. */
const RETRY = 3000;

/** @param {string} prefix */
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * @param {IDBObjectStore} store
 * @param {string} prefix
 * @returns {() => Map<string, Uint8Array>} Gives the files once the transaction is complete.
 */
function readAll(store, prefix) {
  const [names, contents] = [store.getAllKeys(under(prefix)), store.getAll(under(prefix))];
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
  /**
   * Told of the files if they could be read only after the start. It gives the changes that follow.
   * @type {(files: NamedBytes[]) => NamedBytes[]}
   */
  onLateFiles = () => [];
  #oust = () => {};
  /** Resolves when another tab has the files. @type {Promise<void>} */
  ousted = new Promise((resolve) => (this.#oust = resolve));

  #connection = new Connection();
  #token = crypto.getRandomValues(new Uint32Array(4)).join();
  #tabs = new BroadcastChannel("yendor");
  #commits = 0;
  #ours = true;
  /** Whether the stored files are yet to be read. Until they are, nothing is written over them. */
  #unread = true;
  /** Whether the last write failed because the database did not answer. */
  #silent = false;
  /** The stamp on the files as they were read. While it stands, a claim that failed may yet be made. @type {unknown} */
  #inherited;
  /** @type {Map<string, Uint8Array>} */
  #live = new Map();
  /** @type {Map<string, Uint8Array | undefined>} */
  #unsaved = new Map();
  /** Each save waits for the one before, so that a retry cannot overtake a newer turn. */
  #saving = Promise.resolve();
  /** @type {number | undefined} */
  #retry;
  /** @type {((trouble?: string) => void)[]} */
  #watchers = [];

  /** Takes the files from any other tab, and gives them: none, if they cannot be read yet. */
  async claim() {
    this.#tabs.onmessage = () => (this.#unread ? this.#giveUp() : this.#save());
    return (await this.#load()) ?? [];
  }

  /** @returns {Promise<NamedBytes[] | undefined>} */
  async #load() {
    try {
      const files = await this.#read("readwrite");
      if (this.#ours) this.#tabs.postMessage("claimed");
      return files;
    } catch (fault) {
      // The games in a full store can still be played and exported.
      const files = await this.#read("readonly").catch(() => undefined);
      this.#report(explain(fault) + (files ? "" : ", and any earlier games cannot be read"));
      return files;
    }
  }

  /**
   * @param {IDBTransactionMode} mode
   * @returns {Promise<NamedBytes[]>}
   */
  async #read(mode) {
    const { stamp, live, kept } = await this.#connection.transact(mode, (store) => {
      const found = {
        stamp: store.get(OWNER),
        live: readAll(store, LIVE),
        kept: store.getAllKeys(under(KEPT)),
      };
      // The database may answer only after another tab has been given the game.
      if (mode === "readwrite" && this.#ours) this.#stamp(store);
      return found;
    });
    if (mode === "readonly") this.#inherited = stamp.result;
    this.#live = live();
    this.#unread = false;
    const loaded = [...this.#live].map(([name, bytes]) => ({ name, bytes }));
    return [...loaded, ...kept.result.map((name) => ({ name: String(name) }))];
  }

  /** @param {IDBObjectStore} store */
  #stamp(store) {
    store.put(`${this.#token} ${this.#commits++}`, OWNER);
  }

  /** @param {string | undefined} stamp There is none if the site's data has been cleared. */
  #isOurs(stamp) {
    return stamp === undefined || stamp === this.#inherited || stamp.startsWith(`${this.#token} `);
  }

  /** Whether the files are still this tab's. One that was frozen may not have heard otherwise. */
  async checkClaim() {
    if (this.#unread || this.#silent) return this.#ours;
    const reading = this.#connection.transact("readonly", (store) => store.get(OWNER));
    const owner = await reading.catch(() => undefined);
    if (owner && !this.#isOurs(owner.result)) this.#giveUp();
    return this.#ours;
  }

  #giveUp() {
    this.#ours = false;
    this.#oust();
  }

  /** @param {(trouble?: string) => void} watcher Told now, and whenever the trouble changes. */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.trouble);
  }

  /**
   * Stores changes whole or not at all. Those that fail are tried again with the next.
   * @param {NamedBytes[]} changes
   * @returns {Promise<boolean>} Whether play may go on in this tab.
   */
  async commit(changes) {
    this.#hold(changes);
    // Waiting for a database that does not answer would hold up every key. The retry takes these.
    if (changes.length > 0 && !this.#unread && !this.#silent) await this.#save();
    return this.#ours;
  }

  /** @param {NamedBytes[]} changes */
  #hold(changes) {
    for (const { name, bytes } of changes) this.#unsaved.set(name, bytes);
  }

  /**
   * The files whose names begin so, even those that could not be stored, and what keeps the rest
   * from being read, if anything.
   * @param {string} prefix
   */
  async read(prefix) {
    try {
      const read = await this.#connection.transact("readonly", (store) => readAll(store, prefix));
      return { files: apply(read(), this.#unsaved, prefix) };
    } catch (fault) {
      return { files: apply(new Map(), this.#unsaved, prefix), trouble: explain(fault) };
    }
  }

  #save() {
    return (this.#saving = this.#saving.then(() => this.#saveNow()));
  }

  /** @returns {Promise<void>} */
  async #saveNow() {
    if (!this.#ours) return;
    if (this.#unread) {
      const files = await this.#load();
      if (!files || !this.#ours) return;
      this.#hold(this.onLateFiles(files));
    }
    const batch = new Map(this.#unsaved);
    apply(this.#live, batch, LIVE);
    try {
      if (!(await this.#write(batch))) return this.#giveUp();
    } catch (fault) {
      this.#silent = fault instanceof Error && fault.name === "TimeoutError";
      return this.#report(explain(fault));
    }
    this.#silent = false;
    for (const [name, bytes] of batch) {
      if (this.#unsaved.get(name) === bytes) this.#unsaved.delete(name);
    }
    // Turns that were shown without waiting are not saved yet.
    if (this.trouble && this.#unsaved.size > 0) return this.#saveNow();
    this.#report(undefined);
  }

  /**
   * @param {Map<string, Uint8Array | undefined>} batch
   * @returns {Promise<boolean>} Whether the files are still this tab's. If not, nothing is written.
   */
  async #write(batch) {
    let ours = true;
    await this.#connection.transact("readwrite", (store, guard) => {
      const owner = store.get(OWNER);
      owner.onsuccess = guard(() => {
        const wiped = owner.result === undefined;
        ours = this.#isOurs(owner.result);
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
    return ours;
  }

  /** @param {string | undefined} trouble */
  #report(trouble) {
    clearTimeout(this.#retry);
    if (!this.#ours) return;
    if (trouble) this.#retry = setTimeout(() => this.#save(), RETRY);
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    for (const watcher of this.#watchers) watcher(trouble);
  }
}
