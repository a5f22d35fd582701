// Playing as with a screen reader: by roles and names alone, with no pointer and no look at the canvas.

import assert from "node:assert/strict";

import { ask } from "./support/program.js";
import { PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

const GAME_MS = 10 * 60_000;

class Reader {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {"button" | "radio" | "checkbox" | "slider" | "textbox"} role
   * @param {string | RegExp} name
   */
  find(role, name) {
    return this.page.getByRole(role, { name, exact: true, disabled: false }).first();
  }

  /**
   * A screen reader presses by sending the element a click.
   * @param {Parameters<Reader["find"]>} which
   */
  press(...which) {
    return this.find(...which).dispatchEvent("click");
  }

  /** @param {string | RegExp} name */
  async tryPress(name) {
    const button = this.find("button", name);
    if ((await button.count()) === 0) return false;
    await button.dispatchEvent("click", {}, { timeout: 1000 }).catch(() => undefined);
    await this.page.waitForTimeout(400);
    return true;
  }

  /** @param {string | RegExp} words */
  reads(words) {
    return this.page.getByRole("main").or(this.page.getByRole("dialog")).getByText(words).first().waitFor();
  }
}

scene("a whole game of Uno is played by roles and names, and each move is announced", async (stage) => {
  const { page } = await (await stage.device(PHONE)).open((await stage.node()).url);
  const reader = new Reader(page);
  await reader.press("button", "Settings");
  await reader.press("radio", "Instant");
  await page.getByRole("radio", { name: "Instant", checked: true }).waitFor();
  await reader.find("slider", "Volume").press("ArrowRight");
  await reader.reads("Volume 75%");
  await reader.press("checkbox", "Mute");
  await page.getByRole("checkbox", { name: "Mute", checked: true }).waitFor();
  await reader.press("button", "Back");
  await reader.press("button", "Play now");

  const heard = new Set();
  const turn = async () => {
    for (const line of await page.getByRole("log").getByRole("paragraph").allTextContents()) heard.add(line);
    if (await page.getByRole("dialog").count()) return true;
    for (const name of ["Red", /, playable$/, /^Draw( \d+)?$/]) if (await reader.tryPress(name)) break;
    return false;
  };
  await until(turn, () => `the game went on too long: ${[...heard].slice(-5)}`, GAME_MS);
  await reader.reads(/ won|wins?\b/);
  assert.equal(await page.getByRole("button", { name: /^Draw pile/ }).count(), 0, "what a dialog covers is not offered");
  assert.ok([/^Your turn/, /Bot played /, /^You played /].every((news) => [...heard].some((line) => news.test(line))), `${[...heard]}`);
});

scene("a Daily is solved by roles and names", async (stage) => {
  const { page } = await (await stage.device(PHONE)).open((await stage.node()).url);
  const reader = new Reader(page);
  await reader.press("button", /^Daily/);
  await reader.press("button", "Skip the example");
  await reader.reads(/^Daily 24/);
  const cards = page.getByRole("button", { name: /^Card \d+$/ });
  await cards.nth(3).waitFor();
  const names = await cards.evaluateAll((all) => all.map((card) => card.getAttribute("aria-label") ?? ""));
  const [{ best }] = ask("solve", ...names.map((name) => name.replace("Card ", "")));
  await reader.press("textbox", "Equation");
  await page.locator(":focus").and(page.getByRole("textbox", { name: "Equation" })).fill(best);
  await reader.press("button", "Submit");
  await reader.reads("Day streak: 1");
});
