// Tabs and desktop processes at one table.

import assert from "node:assert/strict";

import { classicStep, finish, hand, host, playUntil, unoStep } from "./support/play.js";
import { DESKTOP, PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

/**
 * The players on a board, each with their number of games.
 * @param {{ entries: { player: string, games: number }[] }} board
 */
const gamesOn = ({ entries }) => Object.fromEntries(entries.map(({ player, games }) => [player, games]));

scene("two tabs and a desktop finish a rated game of Uno, across a reload of each tab", async (stage) => {
  const node = await stage.node();
  const browser = await stage.device(DESKTOP);
  const owner = await browser.open(node.url);
  const link = await host(owner, "Fewer seats", "Rated");
  const guest = await browser.open(link);
  const desktop = stage.desktop(`join ${link}`);
  await guest.click("I am ready");
  await owner.sees("Players: 3 of 3");
  await owner.click("Start game");
  const { players, rated } = await desktop.first({ event: "started" });
  assert.ok(rated);

  const tabs = [owner, guest];
  for (const tab of tabs) {
    // On its own turn nothing can change its hand. Seven cards cannot be gone by then.
    const others = tabs.filter((other) => other !== tab);
    await playUntil(others, unoStep, async () => (await tab.find(/^Draw$/))?.enabled || desktop.lines.some(({ event }) => event === "over"));
    const [player, cards] = [await tab.player(), await hand(tab)];
    assert.ok(players.includes(player));
    await tab.page.reload();
    await tab.sees(/^Top card/);
    assert.equal(await tab.player(), player);
    await until(async () => String(await hand(tab)) === String(cards), () => tab.complain(`the hand is not ${cards}`));
  }

  const { winners } = await finish(tabs, unoStep, desktop);
  for (const tab of tabs) await tab.sees(winners.includes(await tab.player()) ? /1008 \(\+8\)/ : /996 \(−4\)/);
  const board = await node.get("leaderboard/uno");
  assert.deepEqual(gamesOn(board), Object.fromEntries(players.map((/** @type {string} */ key) => [key, 1])));
  assert.deepEqual([board.entries[0].player], winners);
});

scene("a phone follows a desktop's link and they finish a rated game of Classic", async (stage) => {
  const node = await stage.node();
  const desktop = stage.desktop(`host 24 --seats 2 --rated --difficulty easy --turn 300 --grace 300 --node ${node.url}`);
  const { invite } = await desktop.first({ event: "invite" });
  const phone = await (await stage.device(PHONE)).open(invite);
  await phone.click("I am ready");
  const { players } = await desktop.first({ event: "started" });
  await finish([phone], classicStep, desktop);
  await phone.sees(/Provisional rating/);
  assert.deepEqual(gamesOn(await node.get("leaderboard/24")), { [players[0]]: 1, [await phone.player()]: 1 });
});

scene("a tab that draws no frames keeps its table going, while another watches", async (stage) => {
  const node = await stage.node();
  const desktop = stage.desktop(`host uno --seats 3 --turn 15 --grace 300 --public --node ${node.url}`);
  const { invite } = await desktop.first({ event: "invite" });
  const browser = await stage.device(PHONE);
  const seat = await browser.open(invite);
  await seat.click("I am ready");
  await seat.sees("Wait, I am not ready");
  await seat.page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  stage.desktop(`join ${invite}`);
  await desktop.first({ event: "move", player: await seat.player() });

  const watcher = await browser.open(node.url);
  await watcher.click("Open tables", /^Watch /);
  await watcher.sees(/^Top card/);
  assert.deepEqual(await hand(watcher), []);
  assert.ok(!desktop.lines.some(({ event }) => event === "dropped"));
});
