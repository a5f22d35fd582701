// A phone that is locked in the middle of a game.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { finish, hand, playUntil, unoStep } from "./support/play.js";
import { PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

const AWAY_MS = 1000 * Number(process.env.WILDSUM_TEST_AWAY_SECONDS ?? 10);

/** Lets a test hide the page and close its sockets, as a phone does when it is locked. A direct link just falls silent. */
function makeLockable() {
  /** @type {WebSocket[]} */
  const sockets = [];
  window.WebSocket = class extends WebSocket {
    /** @param {ConstructorParameters<typeof WebSocket>} how */
    constructor(...how) {
      super(...how);
      sockets.push(this);
    }
  };
  window.setLocked = (locked) => {
    Object.defineProperty(document, "hidden", { value: locked, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    if (!locked) return;
    for (const socket of sockets.splice(0)) socket.close();
    // In the same task, so that the page has no chance to dial again.
    // eslint-disable-next-line no-debugger
    debugger;
  };
}

/**
 * Locks the tab, and gives the way to unlock it.
 * @param {import("./support/tab.js").Tab} tab
 */
async function lock({ page }) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Debugger.enable");
  const paused = new Promise((done) => devTools.once("Debugger.paused", done));
  await page.evaluate(() => void setTimeout(() => window.setLocked(true)));
  await paused;
  return async () => {
    await devTools.send("Debugger.resume");
    await devTools.detach();
    await page.evaluate(() => window.setLocked(false));
  };
}

scene("a game for four goes on while a phone is locked, and the phone returns to its hand", async (stage) => {
  const node = await stage.node();
  const desktop = stage.desktop(`host uno --seats 4 --turn 300 --grace 300 --node ${node.url}`);
  const { invite } = await desktop.first({ event: "invite" });
  const other = stage.desktop(`join ${invite}`);
  const device = await stage.device(PHONE);
  await device.context.addInitScript(makeLockable);
  const phone = await device.open(invite);
  // The game waits whenever it is this tab's turn, so it cannot end too soon.
  const pacer = await (await stage.device(PHONE)).open(invite);
  await phone.sees(/^Direct/);
  for (const tab of [phone, pacer]) await tab.click("I am ready");
  const player = await phone.player();
  await playUntil([phone], unoStep, async () => (await pacer.find(/^Draw( \d+)?$/))?.enabled || pacer.find(/^Name a colour/));
  await until(async () => (await hand(phone)).length > 0, () => phone.complain("no hand was dealt"));

  const before = desktop.lines.length;
  /** @param {string} kind */
  const place = (kind) => desktop.lines.findIndex((line, at) => at >= before && line.event === kind && line.player === player);
  const unlock = await lock(phone);
  const absence = sleep(AWAY_MS);
  const movesWithout = () => (place("away") < 0 ? 0 : desktop.lines.slice(place("away")).filter(({ event }) => event === "move").length);
  await playUntil([pacer], unoStep, () => movesWithout() >= 3);
  await pacer.sees(/is away\. The seat is kept for/);
  await absence;

  const woken = Date.now();
  await unlock();
  await until(() => place("back") >= 0, () => phone.complain("the phone never came back"));
  console.log(`playing again ${Date.now() - woken} ms after waking`);
  assert.ok(desktop.lines[place("back")].kept > 0);
  await phone.sees(/^Welcome back/);
  await phone.click("More", "Players");
  await phone.sees(/^Direct/);
  await phone.click("Close");

  const over = await finish([phone, pacer], unoStep, desktop);
  assert.deepEqual(await other.first({ event: "over" }), over);
});
