// What the page asks of a phone, what it does with no answer, and a tab that nobody is looking at.

import assert from "node:assert/strict";

import { answer, host } from "./support/play.js";
import { PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

/** @typedef {import("./support/tab.js").Tab} Tab */

/** Notes in `window.asked` what the page asks for. */
function listen() {
  if (!isSecureContext) return;
  /** @type {string[]} */
  const asked = (window.asked = []);
  const note = (/** @type {string} */ what) => asked.push(what) > 0;
  navigator.share = async (data) => void note(`share ${data?.text}`);
  navigator.vibrate = () => note("vibrate");
  navigator.storage.persist = async () => note("persist");
  navigator.wakeLock.request = async () => /** @type {any} */ (note("awake") && { release: () => note("asleep") });
  Notification.requestPermission = async () => "granted";
  ServiceWorkerRegistration.prototype.showNotification = async (/** @type {string} */ _, /** @type {NotificationOptions=} */ options) => void note(`notify ${options?.body}`);
  // The test's own calls count as taps.
  Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (/** @type {number} */ when) {
    note("sound");
    start.call(this, when);
  };
}

function refuseAll() {
  if (!isSecureContext) return;
  const refuse = () => Promise.reject(new DOMException("no", "NotAllowedError"));
  navigator.share = navigator.wakeLock.request = navigator.storage.persist = refuse;
  Notification.requestPermission = async () => "denied";
}

function lackAll() {
  for (const name of ["share", "wakeLock", "storage", "vibrate", "serviceWorker", "userActivation"]) Reflect.deleteProperty(Navigator.prototype, name);
  Reflect.deleteProperty(window, "Notification");
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/**
 * A browser under test always calls its tabs visible.
 * @param {boolean} hidden
 */
function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/** A tab that has been hidden for long gets its next frame in a minute. This one gets none. */
function starveHiddenFrames() {
  const EFRAME_DELAY = 10;
  const later = window.setTimeout;
  Reflect.set(window, "setTimeout", (/** @type {() => void} */ run, delay = 0) => (document.hidden && delay === EFRAME_DELAY ? 0 : later(run, delay)));
}

/**
 * Waits until the page has asked for these things, and forgets all that it has asked.
 * @param {Tab} tab
 * @param {...string} wanted
 */
async function asks({ page }, ...wanted) {
  const asked = () => page.evaluate(() => window.asked);
  const done = async () => (await asked()).filter((what, at, all) => wanted.includes(what) && all.indexOf(what) === at).length === wanted.length;
  await until(done, async () => `the page asked for ${await asked()}, not ${wanted}`);
  await page.evaluate(() => window.asked.splice(0));
}

/** @param {Tab} tab @param {string} text */
const shares = ({ page }, text) =>
  until(async () => (await page.evaluate(() => window.asked)).some((what) => what.startsWith("share") && what.includes(text)), () => `${text} was not shared`);

/** @param {Tab} tab @param {RegExp} title */
const titled = ({ page }, title) => until(async () => title.test(await page.title()), async () => `the title is ${await page.title()}`);

scene("a phone shares, stays awake at a table, keeps its storage, and is called while hidden", async (stage) => {
  const phone = await stage.device(PHONE);
  for (const script of [listen, starveHiddenFrames]) await phone.context.addInitScript(script);
  const tab = await phone.open((await stage.node()).url);
  await tab.click("Settings", "Notifications", "Back", "Daily", "Skip the example");
  assert.ok(!(await tab.page.evaluate(() => window.asked)).includes("persist"));
  await answer(tab);
  await asks(tab, "persist");
  await tab.click("Share");
  await shares(tab, "🟩");
  await tab.click("Back");

  const link = await host(tab, "Fewer seats", "Fewer seats");
  await asks(tab, "awake");
  await tab.click(/^Share/);
  await shares(tab, link);

  await tab.page.evaluate(setHidden, true);
  await asks(tab, "asleep");
  stage.desktop(`join ${link} --name Mango`);
  await asks(tab, "sound", "vibrate", "notify Mango sat down");
  await titled(tab, /^● Mango sat down/);
  await tab.page.evaluate(setHidden, false);
  await titled(tab, /^Wildsum$/);
  await asks(tab, "awake");

  await tab.click("Start game");
  await tab.page.evaluate(setHidden, true);
  await titled(tab, /^● Your turn/);
  await tab.page.evaluate(setHidden, false);
  await titled(tab, /^Wildsum$/);
});

scene("a refused permission or a missing API costs only that nicety", async (stage) => {
  const { url } = await stage.node();
  for (const trouble of [refuseAll, lackAll]) {
    const phone = await stage.device({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
    await phone.context.addInitScript(trouble);
    const tab = await phone.open(url);
    await tab.click("Settings");
    await tab.sees("Mute");
    if (trouble === refuseAll) {
      await tab.click("Notifications");
      await tab.sees(/blocks notifications/);
    } else {
      assert.equal(await tab.find("Notifications"), undefined);
    }
    await tab.click("Back", "Daily", "Skip the example");
    await answer(tab);
    await tab.sees("Day streak: 1");
    await tab.click("Back");
    const link = await host(tab);
    await tab.click(/^(Share|Copy link)/);
    await tab.sees(/copied/);
    assert.ok((await tab.page.evaluate(() => navigator.clipboard.readText())).includes(link));
    await tab.page.evaluate(setHidden, true);
    stage.desktop(`join ${link}`);
    await titled(tab, /sat down/);
  }
});

scene("a page that was opened in a background tab looks like any other", async (stage) => {
  const { url } = await stage.node();
  const kind = { ...PHONE, reducedMotion: /** @type {const} */ ("reduce") };
  const usual = await (await stage.device(kind)).open(url);
  await usual.sees("Play now");
  const phone = await stage.device(kind);
  await phone.context.addInitScript(setHidden, true);
  const tab = await phone.open(url);
  await tab.player();
  await tab.settle();
  assert.equal(await tab.page.evaluate(() => window.wildsum.game.frames()), 0);
  await tab.page.evaluate(setHidden, false);
  await tab.sees("Play now");
  // Below the masthead, where each player has their own avatar.
  const clip = { x: 0, y: 60, width: 360, height: 600 };
  const alike = async () => (await tab.page.screenshot({ clip })).equals(await usual.page.screenshot({ clip }));
  await until(alike, () => "it looks different", 20_000);
});

scene("at 125% and 150% the canvas has exactly the display's pixels", async (stage) => {
  const { url } = await stage.node();
  for (const scale of [1.25, 1.5]) {
    // With no viewport the scale is the display's own, not an emulated one.
    const device = await stage.device({ viewport: null }, [`--force-device-scale-factor=${scale}`, "--window-size=503,501"]);
    await device.context.addInitScript(() => {
      const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize")?.get;
      Reflect.set(window, "truePixels", () => new Promise((done) => {
        const observer = new ResizeObserver(([entry]) => done(reported?.call(entry).map((/** @type {ResizeObserverSize} */ size) => [size.inlineSize, size.blockSize])[0]));
        observer.observe(/** @type {Element} */ (document.querySelector("canvas")));
      }));
    });
    const tab = await device.open(url);
    await tab.sees("Play now");
    assert.equal(await tab.page.evaluate(() => devicePixelRatio), scale);
    const drawn = await tab.page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => [canvas.width, canvas.height]);
    assert.deepEqual(drawn, await tab.page.evaluate(() => Reflect.get(window, "truePixels")()));
  }
});

scene("an app on an iPhone's Home Screen says how to bring the player over, and has a maskable icon", async (stage) => {
  const { url } = await stage.node();
  const phone = await stage.device(PHONE);
  await phone.context.addInitScript(() => Object.defineProperty(navigator, "standalone", { value: true }));
  const tab = await phone.open(url);
  const { label } = await tab.sees(/keeps it apart from Safari/);
  await tab.click("Open my profile");
  const buttons = [...label.matchAll(/“(.+?)”/g)];
  assert.equal(buttons.length, 2);
  for (const [, button] of buttons) await tab.sees(button);

  const { icons } = await (await fetch(`${url}/manifest.webmanifest`)).json();
  const { src } = icons.find((/** @type {{ purpose?: string }} */ icon) => icon.purpose === "maskable");
  const cornerOpacity = async (/** @type {string} */ file) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen?.drawImage(await createImageBitmap(await (await fetch(file)).blob()), 0, 0);
    return pen?.getImageData(0, 0, 1, 1).data[3];
  };
  assert.equal(await tab.page.evaluate(cornerOpacity, src), 255);
});
