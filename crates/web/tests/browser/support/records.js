// The database itself, as another page of the site would find it.

/** The keys of the stored records. */
export function storedNames(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("yendor").onsuccess = ({ target: { result: database } }) => {
          database.transaction("files").objectStore("files").getAllKeys().onsuccess = (event) => {
            database.close();
            resolve(event.target.result);
          };
        };
      }),
  );
}

/** Makes the database, with these keys and bytes, before the game has been opened. */
export async function putRecords(context, records) {
  const page = await context.newPage();
  await page.goto("manifest.webmanifest");
  await page.evaluate(
    (records) =>
      new Promise((resolve) => {
        const request = indexedDB.open("yendor", 1);
        request.onsuccess = () => resolve();
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("files");
          for (const [key, bytes] of records) store.put(new Uint8Array(bytes), key);
        };
      }),
    records,
  );
  await page.close();
}

/** While `window.full` is set, every write is refused for lack of room. */
export function allowFilling(page) {
  return page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (window.full) throw new DOMException("no room", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
}
