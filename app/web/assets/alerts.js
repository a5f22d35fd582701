// Reaching a player who is in another tab or app.

const TAG = "wildsum";

/** Android shows notifications only through the service worker. */
const registration = async () => navigator.serviceWorker?.getRegistration();

/**
 * Whatever changes the title has made an earlier notification stale.
 * @param {string} title
 */
export function showHeadline(title) {
  document.title = title;
  if (title.includes(notified)) return;
  notified = "";
  const close = async () => {
    for (const shown of (await (await registration())?.getNotifications({ tag: TAG })) ?? []) shown.close();
  };
  close().catch(() => undefined);
}

/** The news in the notification that is showing. */
let notified = "";

/**
 * @param {string} title
 * @param {string} news
 */
export function notify(title, news) {
  notified = news;
  const options = { body: news, tag: TAG, renotify: true, icon: "icon-192.png", data: location.href };
  registration()
    .then((worker) => worker?.showNotification(title, options))
    .catch(() => undefined);
}

export const hasNotifications = () => "Notification" in window && "serviceWorker" in navigator;

export const allowNotifications = async () => (await Notification.requestPermission().catch(() => "denied")) === "granted";

/** Not for someone who has touched the page in the last few seconds. */
export function buzz() {
  if (!navigator.userActivation?.isActive) navigator.vibrate?.([60, 60, 60]);
}
