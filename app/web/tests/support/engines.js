// Firefox and WebKit.

import { writeFileSync } from "node:fs";

import puppeteer from "puppeteer-core";

import { DESKTOP, drawLessOften } from "./stage.js";
import { Tab } from "./tab.js";
import { PATIENCE_MS, until } from "./wait.js";

/** @typedef {(stage: import("./stage.js").Stage, url: string) => Promise<Tab>} Engine */

/** Nothing else listens in the namespace. */
const DRIVER = "http://127.0.0.1:4444";

/**
 * Both have WebGL only on a display. Gives the environment that leads to one.
 * @param {import("./stage.js").Stage} stage
 */
async function display(stage) {
  const server = stage.run("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x800x24", "-nolisten", "tcp"]);
  const { text } = await until(() => server.lines.find((line) => /^\d+$/.test(line.text)), () => `Xvfb did not start:\n${server.tail()}`);
  return { DISPLAY: `:${text}`, HOME: stage.dir, LIBGL_ALWAYS_SOFTWARE: "1", GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {object} page as much of Playwright's page as a `Tab` uses
 * @param {string} url
 */
async function open(stage, page, url) {
  const tab = new Tab(/** @type {import("playwright-core").Page} */ (page), false);
  stage.tabs.push(tab);
  await tab.page.goto(url);
  return tab;
}

/**
 * Playwright drives only a Firefox of its own making.
 * @type {Engine}
 */
export async function openInFirefox(stage, url) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    timeout: PATIENCE_MS,
    defaultViewport: DESKTOP.viewport,
    env: { ...process.env, ...(await display(stage)) },
    extraPrefsFirefox: { "webgl.force-enabled": true, "network.proxy.type": 0 },
  });
  stage.browsers.push(browser);
  console.log(await browser.version());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => stage.pageErrors.push(new Error(String(error))));
  await page.evaluateOnNewDocument(drawLessOften);
  const { mouse, keyboard } = page;
  const remote = {
    evaluate: page.evaluate.bind(page),
    goto: page.goto.bind(page),
    reload: page.reload.bind(page),
    screenshot: page.screenshot.bind(page),
    viewportSize: () => DESKTOP.viewport,
    mouse: {
      move: mouse.move.bind(mouse),
      click: mouse.click.bind(mouse),
      wheel: (/** @type {number} */ deltaX, /** @type {number} */ deltaY) => mouse.wheel({ deltaX, deltaY: Math.round(deltaY) }),
    },
    keyboard: { insertText: keyboard.type.bind(keyboard) },
  };
  return open(stage, remote, url);
}

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 */
async function command(method, route, body) {
  const response = await fetch(DRIVER + route, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
  return value;
}

/** @param {string} session */
function webDriverPage(session) {
  const post = (/** @type {string} */ route, body = {}) => command("POST", session + route, body);
  const act = (/** @type {string} */ type, /** @type {object[]} */ ...actions) => post("/actions", { actions: [{ id: type, type, actions }] });
  const evaluate = (/** @type {Function} */ run, /** @type {unknown} */ argument = null) =>
    post("/execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] });
  const move = (/** @type {number} */ x, /** @type {number} */ y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  let size = { width: 0, height: 0 };
  const load = async (/** @type {string} */ route, body = {}) => {
    await post(route, body);
    await evaluate(drawLessOften);
    size = await evaluate(() => ({ width: innerWidth, height: innerHeight }));
  };
  return {
    evaluate,
    goto: (/** @type {string} */ url) => load("/url", { url }),
    reload: () => load("/refresh"),
    viewportSize: () => size,
    screenshot: async ({ path = "" }) => writeFileSync(path, await command("GET", `${session}/screenshot`), "base64"),
    mouse: {
      move: (/** @type {number} */ x, /** @type {number} */ y) => act("pointer", move(x, y)),
      click: (/** @type {number} */ x, /** @type {number} */ y) => act("pointer", move(x, y), { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }),
      wheel: (/** @type {number} */ deltaX, /** @type {number} */ deltaY) =>
        act("wheel", { type: "scroll", x: size.width >> 1, y: size.height >> 1, deltaX, deltaY: Math.round(deltaY) }),
    },
    keyboard: {
      insertText: (/** @type {string} */ text) => act("key", ...[...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }])),
    },
  };
}

/** @type {Engine} */
export async function openInWebKit(stage, url) {
  const driver = stage.run(process.env.WEBKIT_DRIVER ?? "/usr/bin/WebKitWebDriver", [`--port=${new URL(DRIVER).port}`], await display(stage));
  await until(() => command("GET", "/status").catch(() => undefined), () => `WebKit's driver did not start:\n${driver.tail()}`);
  const { sessionId, capabilities } = await command("POST", "/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  stage.browsers.push({ close: () => command("DELETE", session) });
  console.log(`WebKitGTK ${capabilities.browserVersion}`);
  return open(stage, webDriverPage(session), url);
}
