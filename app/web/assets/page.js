// Loads the game, and passes on what happens to the page.

import { avoidKeyboard, copy, hasWebGl, tint } from "./device.js";
import { element, hideSplash, showFailure, showProgress } from "./splash.js";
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

/** Takes an invite or a replay out of the address, so that a reload does not follow it again. */
function takeLink() {
  if (!location.hash && !new URLSearchParams(location.search).has("replay")) return "";
  const link = location.href;
  history.replaceState(null, "", location.pathname);
  return link;
}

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
  const node = new URL(".", location.href).href;
  // An emulated pixel density, as in a browser's phone mode, leaves this size unscaled. Without it
  // eframe works the size out itself, as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const game = await Game.start(canvas, node, takeLink(), {
    copy,
    crashed: (detail) => fail(`${CRASHED} (${detail})`),
    painted(background) {
      tint(background);
      hideSplash();
    },
  });
  isPlaying = () => !game.isAtHome();
  canvas.focus();

  const showVisibility = () => game.setHidden(document.hidden);
  showVisibility();
  document.addEventListener("visibilitychange", showVisibility);
  window.addEventListener("online", showVisibility);
  window.addEventListener("hashchange", () => game.join(takeLink()));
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
  avoidKeyboard();
  if (typeof WebAssembly !== "object") return fail(NO_WASM);
  if (!hasWebGl()) return fail(NO_WEBGL);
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
