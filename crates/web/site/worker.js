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
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, new Request("manifest.webmanifest", { cache: "reload" })]);
  await cache.put("./", page);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/\?.*/, "").replace(/\/index\.html$/, "/");
  const cached = caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // A cache that is full or damaged may refuse even to be read.
  return (await cached.catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
