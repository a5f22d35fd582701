// Loads the game, and passes on what happens to the page.

import * as alerts from "./alerts.js";
import * as device from "./device.js";
import { Trail } from "./history.js";
import { folder, isOnNode } from "./host.js";
import { fetchWords, languages, remember, say } from "./language.js";
import { Mirror } from "./mirror.js";
import { element, hideSplash, showFailure, showProgress } from "./splash.js";
import { Input } from "./typing.js";
import { keepUpToDate } from "./updates.js";
import init, { Game, dailies, speak, verify } from "./wildsum.js";

/** Whether a game is on the screen, which a new version must wait for. */
let isPlaying = () => true;

async function download() {
  const language = languages.current;
  const words = fetchWords(language).catch(() => undefined);
  const link = /** @type {HTMLLinkElement} */ (element("module"));
  const response = await fetch(link.href);
  const { body } = response.clone();
  if (!response.ok || !body) throw new Error(`${link.href} gave ${response.status}`);
  await Promise.all([showProgress(body, Number(link.dataset.bytes)), init({ module_or_path: response })]);
  // If it did not come, the game starts in English and asks for it once more.
  const source = await words;
  if (source === undefined) languages.show(languages.pick("en"));
  else speak(language.tag, source);
}

/** Counts the player's choices of language, so that a slow download cannot undo a later one. */
let choices = 0;

/**
 * Tells whether the language came.
 * @param {string | undefined} tag
 */
async function changeLanguage(tag) {
  remember(tag);
  const [language, choice] = [languages.pick(tag), ++choices];
  if (language === languages.current) return true;
  const source = await fetchWords(language).catch(() => undefined);
  if (source !== undefined && choice === choices) {
    languages.show(language);
    speak(language.tag, source);
  }
  return source !== undefined;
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
  const mirror = new Mirror(element("mirror"), element("news"), () => started);
  device.countDevicePixels();
  const game = await Game.start(canvas, location.href, {
    folder,
    isOnNode: await isOnNode,
    defaultNodes: canvas.dataset.nodes ?? "",
    ...device,
    ...alerts,
    crashed: (detail) => fail(`${say("crashed")} (${detail})`),
    painted(background) {
      device.tint(background);
      hideSplash();
    },
    // A hidden tab's next frame may be a minute away.
    woken: () => document.hidden && queueMicrotask(() => started?.attend()),
    drawn: () => mirror.drawn(),
    chooseLanguage: (tag) => changeLanguage(tag).then((came) => started?.languageSettled(came)),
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
    showFailure(say("paused"));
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
  if (typeof WebAssembly !== "object") return fail(say("no-wasm"));
  if (!device.hasWebGl()) return fail(say("no-webgl"));
  try {
    await download();
  } catch (error) {
    console.error(error);
    return fail(say("no-download"));
  }
  // A panic has reported itself by the time that it gets here.
  await play().catch((error) => error instanceof WebAssembly.RuntimeError || fail(`${say("no-webgl")} (${error})`));
}

start().then(() => keepUpToDate(() => !isPlaying()));
