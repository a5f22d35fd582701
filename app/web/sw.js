// Keeps one whole version of the client for offline use. A new version waits until a page says
// that it is between games. `cargo xtask web` fills in the version and the list of files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = ["index.html"];
const FAMILY = `wildsum ${worker.registration.scope} `;
const CACHE = `${FAMILY}unbuilt`;

/** @param {string} file */
async function download(file) {
  // A static host may let any file be cached, and only those with a hash in their name cannot be stale.
  const response = await fetch(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${file} gave ${response.status}`);
  // Some redirect index.html to its folder, and a browser opens no page that has been redirected.
  return new Response(response.body, response);
}

async function install() {
  const page = await download("index.html");
  const text = await page.clone().text();
  const assets = FILES.filter((file) => file.startsWith("assets/"));
  if (!assets.every((file) => text.includes(file))) throw new Error("the host still has another version's page");
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(async (file) => cache.put(file, file === "index.html" ? page : await download(file))));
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
