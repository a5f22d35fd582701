// Offline play, and taking up a new version between games.

const LOOK_EVERY_MS = 30 * 60 * 1000;
const TRY_EVERY_MS = 1000;

/**
 * Does nothing where there are no service workers, as on plain http://.
 * @param {() => boolean} isBetweenGames
 */
export async function keepUpToDate(isBetweenGames) {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!registration) return;

  let ours = workers.controller ?? registration.installing ?? registration.active;
  setInterval(() => {
    ours ??= registration.active;
    if (!isBetweenGames()) return;
    registration.waiting?.postMessage("take over");
    if (workers.controller && workers.controller !== ours) location.reload();
  }, TRY_EVERY_MS);

  const look = () => registration.update().catch(() => undefined);
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || look());
}
