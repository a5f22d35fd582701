// The service worker: playing with no node, and taking up a new version.

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { answer } from "./support/play.js";
import { folder } from "./support/program.js";
import { PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

/** @param {import("./support/tab.js").Tab} tab */
const installed = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller);

scene("with the node stopped, a reload keeps identity and streak, and a Level run can be played", async (stage) => {
  const node = await stage.node();
  const tab = await (await stage.device(PHONE)).open(node.url);
  await tab.click("Daily", "Skip the example");
  await answer(tab);
  await tab.sees("Day streak: 1");
  const player = await tab.player();
  await installed(tab);

  await node.stop();
  await tab.page.reload();
  await tab.sees("Day streak: 1");
  assert.equal(await tab.player(), player);
  await tab.click("Back", "Level", "Start");
  for (let puzzle = 1; puzzle <= 10; puzzle++) {
    await tab.sees(`Puzzle: ${puzzle}/10`);
    await answer(tab);
  }
  await tab.sees(/All ten solved/);
});

scene("a new version waits for the game to end", async (stage) => {
  const bundle = join(stage.dir, "bundle");
  cpSync(folder("WILDSUM_BUNDLE"), bundle, { recursive: true });
  const tab = await (await stage.device(PHONE)).open((await stage.node({ WILDSUM_WEB_DIR: bundle })).url);
  await installed(tab);
  await tab.click("Level", "Skip the example", "Start");
  await tab.sees("Puzzle: 1/10");

  const edit = (/** @type {string} */ name, /** @type {string} */ from, /** @type {string} */ to) => {
    const path = join(bundle, name);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
    for (const suffix of [".br", ".gz"]) rmSync(path + suffix, { force: true });
  };
  edit("index.html", "<title>Wildsum", "<title>Newer");
  edit("sw.js", "${FAMILY}", "${FAMILY}newer");
  await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const waiting = () => tab.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await until(waiting, () => "the new version was not fetched");
  await sleep(3000);
  assert.equal(await tab.page.title(), "Wildsum");

  await tab.click("Back");
  const renewed = async () => (await tab.page.title().catch(() => "")) === "Newer";
  await until(renewed, () => tab.complain("the old version stayed"));
  await tab.sees("Play now");
  assert.equal(await tab.page.evaluate(async () => (await caches.keys()).length), 1);
});
