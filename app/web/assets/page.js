// Loads the game, and passes on what happens to the page.

import * as alerts from "./alerts.js";
import * as device from "./device.js";
import { Trail } from "./history.js";
import { folder, isOnNode } from "./host.js";
import { element, hideSplash, showFailure, showProgress } from "./splash.js";
import { Input } from "./typing.js";
import { keepUpToDate } from "./updates.js";
import init, { Game, dailies, verify } from "./wildsum.js";

const NO_WEBGL =
  "Wildsum draws with WebGL, which is missing or switched off in this browser. " +
  "Turn on hardware acceleration in its settings, or try another browser.";
const NO_WASM = "Wildsum needs WebAssembly, which is missing or switched off in this browser.";
const NO_DOWNLOAD = "The game did not load. Check your connection, and that your browser is up to date.";
const CRASHED = "Wildsum has hit a bug and stopped. Reload to get back to your game.";

/** Whether a game is on the screen, which a new version must wait for. */
let isPlaying = () => true;

async function download() {
  const link = /** @type {HTMLLinkElement} */ (element("module"));
  const response = await fetch(link.href);
  const { body } = response.clone();
  if (!response.ok || !body) throw new Error(`${link.href} gave ${response.status}`);
  await Promise.all([showProgress(body, Number(link.dataset.bytes)), init({ module_or_path: response })]);
}

/** @param {string} message */
function fail(message) {
  showFailure(message);
  // A new version may be the cure.
  isPlaying = () => false;
}

async function play() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  /** @type {Game | undefined} */
  let started = undefined;
  const trail = new Trail({ back: () => started?.back(), join: (link) => started?.join(link) });
  const input = new Input(/** @type {HTMLInputElement} */ (element("typing")), canvas, () => started);
  device.countDevicePixels();
  const game = await Game.start(canvas, location.href, {
    folder,
    isOnNode: await isOnNode,
    defaultNodes: canvas.dataset.nodes ?? "",
    ...device,
    ...alerts,
    crashed: (detail) => fail(`${CRASHED} (${detail})`),
    painted(background) {
      device.tint(background);
      hideSplash();
    },
    // A hidden tab's next frame may be a minute away.
    woken: () => document.hidden && queueMicrotask(() => started?.attend()),
    showPlace: (depth, address) => trail.show(depth, address),
    showField: (json) => input.show(json ? JSON.parse(json) : undefined),
    typed: () => input.text(),
    askForNotifications: () => alerts.allowNotifications().then((allowed) => allowed || started?.notificationsRefused()),
    openShareSheet: (text, copied) => device.shareOrCopy(text).then((wasCopied) => wasCopied && started?.toast(copied)),
  });
  started = game;
  isPlaying = () => !game.isAtHome();
  canvas.focus();

  const showVisibility = () => {
    // A hidden page loses its wake lock, and the next frame that is drawn asks for another.
    if (document.hidden) device.stayAwake(false);
    game.setHidden(document.hidden);
    game.attend();
  };
  showVisibility();
  document.addEventListener("visibilitychange", showVisibility);
  window.addEventListener("online", showVisibility);
  for (const change of ["focus", "blur"]) window.addEventListener(change, () => queueMicrotask(() => game.attend()));
  // A phone takes the graphics from a page in the background. The table is saved, so start again.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    showFailure("The browser has paused the game's graphics. Reload to carry on.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  // A page that comes back from the browser's history has given up its profile and its connection.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());

  // For tests, and for checking a record from the console.
  Object.assign(window, { wildsum: { game, verify, dailies } });
}

async function start() {
  window.onerror = null;
  device.avoidKeyboard();
  if (typeof WebAssembly !== "object") return fail(NO_WASM);
  if (!device.hasWebGl()) return fail(NO_WEBGL);
  try {
    await download();
  } catch (error) {
    console.error(error);
    return fail(NO_DOWNLOAD);
  }
  // A panic has reported itself by the time that it gets here.
  await play().catch((error) => error instanceof WebAssembly.RuntimeError || fail(`${NO_WEBGL} (${error})`));
}

start().then(() => keepUpToDate(() => !isPlaying()));
