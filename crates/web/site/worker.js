// The service worker. It keeps one whole release, so that the game starts with no network.
// A new release waits until the player asks for it or leaves. Saves are never in these caches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");
// Other sites, and other copies of this one, may share the origin.
const OURS = `yendor ${worker.registration.scope} `;
const CACHE = OURS + RELEASE;

async function install() {
  const page = await fetch("./", { cache: "reload" });
  // While a release is being uploaded, the page may be another's. The browser will try again.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) {
    throw new Error("the page is of another release");
  }
  // Caches are listed in the order of their making, and a host may go back to an earlier release.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, new Request("manifest.webmanifest", { cache: "reload" })]);
  await cache.put("./", page);
}

/** The caches of the releases before this one. One that is waiting has a later cache. */
async function earlierCaches() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(OURS));
  return ours.slice(0, Math.max(0, ours.indexOf(CACHE)));
}

async function clearEarlierCaches() {
  await Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
}

/** @param {string} address */
async function findCached(address) {
  const match = (/** @type {string} */ cacheName) =>
    caches.match(address, { cacheName, ignoreVary: true });
  return (
    (await match(CACHE)) ?? (await Promise.all((await earlierCaches()).map(match))).find(Boolean)
  );
}

/** @param {FetchEvent} event */
async function answer(event) {
  const address = event.request.url.replace(/\?.*/, "").replace(/\/index\.html$/, "/");
  // A tab of an earlier release may need its files until a page of this one takes the game from it.
  if (event.request.mode === "navigate" && address === worker.registration.scope) {
    event.waitUntil(clearEarlierCaches());
  }
  // A cache that is full or damaged may refuse even to be read.
  return (await findCached(address).catch(() => undefined)) ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
worker.addEventListener("message", () => worker.skipWaiting());
