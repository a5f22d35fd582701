// One room through a whole evening.

import assert from "node:assert/strict";

import { classicStep, host, playUntil, unoStep } from "./support/play.js";
import { DESKTOP, PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

/** @typedef {import("./support/tab.js").Tab} Tab */
/** @typedef {import("./support/program.js").Program} Program */

const LINE = /^\d+\. (.+): played (\d+), won (\d+), points (\d+)$/;

/**
 * @param {Program} program
 * @param {string} kind
 */
const all = (program, kind) => program.lines.filter(({ event }) => event === kind);

/**
 * Checks that every screen has the standings of the terminal, and gives each person's games.
 * @param {Tab[]} tabs
 * @param {Program} desktop
 * @param {number} games how many the room has played
 */
async function agreed(tabs, desktop, games) {
  const told = await until(() => all(desktop, "standings")[games - 1], () => desktop.tail());
  /** @type {{ name: string, games: number, wins: number, points: number }[]} */
  const players = told.players;
  const expected = players.map((line) => [line.name, line.games, line.wins, line.points].map(String));
  for (const tab of tabs) {
    await tab.sees(new RegExp(`^Standings after ${games} game`));
    const lines = (await tab.widgets()).map(({ label }) => LINE.exec(label)?.slice(1));
    assert.deepEqual(lines.filter(Boolean), expected);
  }
  assert.ok(players.reduce((sum, { wins }) => sum + wins, 0) >= games);
  return players.map((line) => line.games).sort();
}

/**
 * Has the host turn the room to another game, and the others get ready for it.
 * @param {Tab} owner
 * @param {Tab[]} guests
 * @param {string} title
 */
async function switchTo(owner, guests, title) {
  await owner.click("Change game", title, "Apply");
  for (const guest of guests) {
    await guest.click("Lobby");
    await guest.sees(`${title} table`);
    await guest.click("I am ready");
  }
}

scene("a group plays Uno, gains a latecomer, switches to 24, loses its host and plays Uno again", async (stage) => {
  const node = await stage.node();
  const owner = await (await stage.device(DESKTOP)).open(node.url);
  const link = await host(owner);
  const phone = await (await stage.device(PHONE)).open(link);
  await phone.click("I am ready");
  const desktop = stage.desktop(`join ${link} --games 3 --name Desk`);
  const ended = (/** @type {number} */ games) => () => all(desktop, "over").length >= games;
  await owner.sees("Players: 3 of 4");
  await owner.click("Start game");

  await phone.sees(/^Top card/);
  const late = stage.desktop(`join ${link} --games 2 --name Late`);
  await owner.click("More", "Players");
  await owner.sees("Waiting for a seat: 1");
  await owner.click("Close");
  await playUntil([owner, phone], unoStep, ended(1));
  assert.deepEqual(await agreed([owner, phone], desktop, 1), [1, 1, 1]);

  await switchTo(owner, [phone], "24 Classic");
  await owner.click("Start game");
  await playUntil([owner, phone], classicStep, ended(2));
  assert.deepEqual(await agreed([owner, phone], desktop, 2), [1, 2, 2, 2]);

  await owner.page.close();
  await phone.sees("Change game");
  await switchTo(phone, [], "Uno");
  await phone.click(/^Start without /, "Start");
  await playUntil([phone], unoStep, ended(3));
  assert.deepEqual(await agreed([phone], desktop, 3), [2, 2, 3, 3]);
  assert.deepEqual(all(late, "standings").at(-1)?.players, all(desktop, "standings").at(-1)?.players);
  await phone.click("Change game", "Close");
  await phone.sees(link);
});
