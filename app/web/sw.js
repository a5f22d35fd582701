// Keeps one whole version of the client for offline use. A new version waits until a page says
// that it is between games. `cargo xtask web` fills in the version and the list of files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = ["index.html"];
const FAMILY = `wildsum ${worker.registration.scope} `;
const CACHE = `${FAMILY}unbuilt`;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function answer(file, request) {
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** @param {Notification} notification */
async function showGame(notification) {
  notification.close();
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => url === notification.data) ?? pages[0];
  await (page ? page.focus() : worker.clients.openWindow(notification.data));
}

worker.addEventListener("notificationclick", (event) => event.waitUntil(showGame(event.notification)));
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope) && FILES.includes(file)) {
    event.respondWith(answer(file, event.request));
  }
});
