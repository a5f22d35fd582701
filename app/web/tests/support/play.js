// Playing as a person does: by looking at the table, and pressing what is on it.

import assert from "node:assert/strict";

import { ask } from "./program.js";
import { named } from "./tab.js";
import { until } from "./wait.js";

/** @typedef {import("./tab.js").Tab} Tab */

/** For a whole game. One of Uno can run to hundreds of moves. */
const GAME_MS = 15 * 60_000;
const CARD = /^(red|yellow|green|blue|Wild)\b[^:]*$/;

/** @param {Tab} tab */
export async function hand(tab) {
  const cards = (await tab.widgets()).filter((widget) => named(CARD, widget) && widget.role === "button");
  return cards.map((card) => card.label.replace(", playable", "")).sort();
}

/**
 * Makes the next press of an Uno turn, if there is one to make.
 * @param {Tab} tab
 */
export async function unoStep(tab) {
  const widgets = await tab.widgets();
  const has = (/** @type {import("./tab.js").Label} */ label) => widgets.some((w) => named(label, w) && w.enabled);
  if (has(/^Name a colour/)) {
    const held = (await hand(tab)).find((card) => !card.startsWith("Wild")) ?? "red";
    return tab.tryClick(new RegExp(`^${held[0].toUpperCase()}${held.split(" ")[0].slice(1)}$`));
  }
  if (has(/^Quick, call UNO/)) return tab.tryClick("UNO");
  if (has(/, playable$/)) {
    if (has("UNO") && (await hand(tab)).length === 2) await tab.tryClick("UNO");
    return tab.tryClick(/, playable$/);
  }
  return has(/^Draw( \d+)?$/) && tab.tryClick(/^Draw( \d+)?$/);
}

/**
 * The cards of 24 that are on the table.
 * @param {Tab} tab
 */
export async function numbers(tab) {
  return (await tab.widgets()).flatMap(({ label }) => /^Card (\d+)$/.exec(label)?.[1] ?? []);
}

/**
 * Answers the hand of 24 that is on the table, or skips it if it has no answer.
 * @param {Tab} tab
 */
export async function answer(tab) {
  const cards = await until(async () => {
    const shown = await numbers(tab);
    return shown.length === 4 ? shown : undefined;
  }, () => tab.complain("no hand was dealt"));
  const [{ best }] = ask("solve", ...cards);
  if (!best) return tab.click("Skip");
  await tab.fill("Equation", best);
  await tab.click("Submit");
}

/**
 * Takes a turn of Classic, if it is the tab's.
 * @param {Tab} tab
 */
export async function classicStep(tab) {
  const turn = await tab.find(/Your turn/);
  if (!turn) return false;
  await answer(tab);
  const round = turn.label.split(" · ")[0];
  await until(async () => !(await tab.find(new RegExp(`^${round} · Your turn`))), () => tab.complain("the answer was not taken"));
  return true;
}

/**
 * Plays every tab's turns until `done`.
 * @param {Tab[]} tabs
 * @param {(tab: Tab) => Promise<boolean>} step
 * @param {() => unknown} done
 */
export async function playUntil(tabs, step, done) {
  const round = async () => {
    if (await done()) return true;
    await Promise.all(tabs.map(step));
    return false;
  };
  await until(round, () => tabs[0].complain("the game went on too long"), GAME_MS);
}

/**
 * Plays to the end, and checks that nobody was dropped and that all have the same head.
 * @param {Tab[]} tabs
 * @param {(tab: Tab) => Promise<boolean>} step
 * @param {import("./program.js").Program} desktop
 */
export async function finish(tabs, step, desktop) {
  const ended = () => desktop.lines.some(({ event }) => ["over", "dropped", "error"].includes(event));
  await playUntil(tabs, step, ended);
  assert.deepEqual(desktop.lines.filter(({ event }) => ["dropped", "error"].includes(event)), []);
  const over = await desktop.first({ event: "over" });
  for (const tab of tabs) assert.equal(await tab.head(over.game), over.head);
  return over;
}

/**
 * Opens a table with these options pressed, and gives its link.
 * @param {Tab} tab
 * @param {...string} options
 */
export async function host(tab, ...options) {
  await tab.click("Host a table", ...options);
  // The longest turn time and the longest grace, so that a busy machine loses no seat.
  for (const nth of [0, 1]) await until(() => tab.tryClick("5 min", nth), () => tab.complain("cannot set the times"));
  await tab.click("Open the table");
  return (await tab.sees(/^https?:\/\/.*#\w{6}$/)).label;
}
