// `cargo xtask e2e --measure`: the browser's figures in docs/performance.md. It asserts nothing.
// Any arguments choose the figures whose names contain them.

import { setTimeout as sleep } from "node:timers/promises";

import { host, playUntil, unoStep } from "./support/play.js";
import { PHONE, Stage } from "./support/stage.js";

/** @typedef {(stage: Stage, url: string) => Promise<number>} Measure */

const RUNS = Number(process.env.WILDSUM_MEASURE_RUNS ?? 5);
const SLOWDOWN = 4;
const WATCH_SECONDS = 5;
const NETWORK = { offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: 20e6 / 8 };

/**
 * From the request for the page to home's first frame, with nothing cached.
 * @param {Stage} stage
 * @param {string} url
 * @returns {Promise<number>}
 */
async function firstFrame(stage, url) {
  const phone = await stage.device(PHONE);
  const tab = await phone.open("about:blank");
  const devtools = await phone.context.newCDPSession(tab.page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await tab.page.goto(url, { waitUntil: "commit" });
  const painted = () => document.getElementById("splash")?.hidden && performance.now();
  return Number(await (await tab.page.waitForFunction(painted)).jsonValue());
}

/**
 * From pressing Start to the turned card showing in all four tabs.
 * @param {Stage} stage
 * @param {string} url
 */
async function deal(stage, url) {
  const browser = await stage.device({ ...PHONE, reducedMotion: "reduce" });
  const tabs = [await browser.open(url)];
  const link = await host(tabs[0]);
  for (let guests = 0; guests < 3; guests++) {
    tabs.push(await browser.open(link));
    await tabs[guests + 1].click("I am ready");
  }
  await tabs[0].page.evaluate(() => addEventListener("touchend", () => Reflect.set(window, "tapped", Date.now()), true));
  await tabs[0].click("Start game");
  const dealt = () => window.wildsum.game.widgets().includes('"Top card') && Date.now();
  const times = await Promise.all(tabs.map(async ({ page }) => Number(await (await page.waitForFunction(dealt)).jsonValue())));
  return Math.max(...times) - (await tabs[0].page.evaluate(() => Reflect.get(window, "tapped")));
}

/**
 * Frames a second while it is the tab's turn and nobody does anything.
 * @param {number} turn the timer, in seconds
 * @returns {Measure}
 */
const waiting = (turn) => async (stage, url) => {
  stage.sparesFrames = false;
  const desktop = stage.desktop(`host uno --seats 2 --turn ${turn} --grace 300 --node ${url}`);
  const tab = await (await stage.device(PHONE)).open((await desktop.first({ event: "invite" })).invite);
  await tab.click("I am ready");
  await tab.sees(/^Your turn/);
  // For the cards to land.
  await sleep(4000);
  const frames = () => tab.page.evaluate(() => window.wildsum.game.frames());
  const before = await frames();
  await sleep(1000 * WATCH_SECONDS);
  return ((await frames()) - before) / WATCH_SECONDS;
};

/**
 * The longest that the table's own work keeps a throttled page from drawing, during `act`. The
 * browser reports no script of under 5 ms, and none at all while frames take under 50.
 * @param {import("./support/tab.js").Tab} tab
 * @param {() => Promise<unknown>} act
 */
async function longestHold({ page }, act) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const holds = await page.evaluateHandle(() => {
    const found = [0];
    const drawing = /FrameRequestCallback|\.on(pointer|touch)/;
    new PerformanceObserver((frames) => {
      const scripts = frames.getEntries().flatMap((frame) => Reflect.get(frame, "scripts"));
      found.push(...scripts.filter(({ invoker }) => !drawing.test(invoker)).map(({ duration }) => duration));
    }).observe({ type: "long-animation-frame" });
    return found;
  });
  await act();
  return Math.max(...(await holds.jsonValue()));
}

/**
 * A deal for four, and the ten moves after it or that deal alone.
 * @param {"deal" | "moves"} part
 * @returns {Measure}
 */
const proofs = (part) => async (stage, url) => {
  const desktop = stage.desktop(`host uno --seats 4 --turn 300 --grace 300 --node ${url}`);
  const { invite } = await desktop.first({ event: "invite" });
  for (let guests = 0; guests < 2; guests++) stage.desktop(`join ${invite}`);
  const tab = await (await stage.device({ ...PHONE, reducedMotion: "reduce" })).open(invite);
  await tab.sees("I am ready");
  const start = () => tab.click("I am ready").then(() => tab.sees(/^Top card/));
  if (part === "deal") return longestHold(tab, start);
  await start();
  return longestHold(tab, () => playUntil([tab], unoStep, () => desktop.lines.filter(({ event }) => event === "move").length >= 10));
};

/** @type {Measure} */
async function hardBots(stage, url) {
  const tab = await (await stage.device({ ...PHONE, reducedMotion: "reduce" })).open(url);
  await tab.click("Settings", "Instant", "Back", "Uno options", "Hard", "Start game");
  const end = Date.now() + 20_000;
  return longestHold(tab, () => playUntil([tab], unoStep, () => Date.now() > end));
}

/** @type {[name: string, unit: string, Measure][]} */
const FIGURES = [
  ["home at 20 Mbit/s", "ms", firstFrame],
  ["four-seat deal among tabs", "ms", deal],
  ["waiting with a 30 s timer", "frames a second", waiting(30)],
  ["waiting with a 5 min timer", "frames a second", waiting(300)],
  ["longest hold by a deal's proofs, throttled", "ms", proofs("deal")],
  ["longest hold by the moves' proofs, throttled", "ms", proofs("moves")],
  ["longest hold by three Hard bots, throttled", "ms", hardBots],
];

const chosen = process.argv.slice(2);
for (const [name, unit, measure] of FIGURES.filter(([title]) => !chosen.length || chosen.some((word) => title.includes(word)))) {
  const figures = [];
  for (let run = 0; run < RUNS; run++) {
    const stage = new Stage();
    try {
      figures.push(Number((await measure(stage, (await stage.node()).url)).toFixed(unit === "ms" ? 0 : 1)));
    } finally {
      await stage.clear();
    }
  }
  figures.sort((a, b) => a - b);
  console.log(`${name}: median ${figures[RUNS >> 1]} ${unit} of ${figures.join(", ")}`);
}
