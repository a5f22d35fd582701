// `cargo xtask e2e --measure`: the browser's figures in docs/performance.md. It asserts nothing.

import { host } from "./support/play.js";
import { PHONE, Stage } from "./support/stage.js";

const RUNS = 5;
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

for (const [name, measure] of Object.entries({ "home at 20 Mbit/s": firstFrame, "four-seat deal among tabs": deal })) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const stage = new Stage();
    try {
      times.push(Math.round(await measure(stage, (await stage.node()).url)));
    } finally {
      await stage.clear();
    }
  }
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[RUNS >> 1]} ms of ${times.join(", ")}`);
}
