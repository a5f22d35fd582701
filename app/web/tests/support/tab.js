import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./wait.js";

/**
 * @typedef {import("../../assets/wildsum.js").Widget} Widget
 * @typedef {string | RegExp} Label
 */

/** The strip in which a page's fixed button may cover what scrolls. */
const FOOTER = 90;

/**
 * @param {Label} wanted
 * @param {Widget} widget
 */
export const named = (wanted, { label }) => (typeof wanted === "string" ? label === wanted : wanted.test(label));

/** A page with the game in it. It is read through the widgets that it publishes, and used by hand. */
export class Tab {
  /**
   * @param {import("playwright-core").Page} page
   * @param {boolean} touch
   */
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
  }

  /** @returns {Promise<Widget[]>} from the top down; none while the page loads */
  async widgets() {
    const json = await this.page.evaluate(() => window.wildsum?.game.widgets()).catch(() => undefined);
    /** @type {Widget[]} */
    const widgets = JSON.parse(json ?? "[]");
    return widgets.sort((a, b) => a.y - b.y || a.x - b.x);
  }

  /** @param {Label} label */
  async find(label) {
    return (await this.widgets()).find((widget) => named(label, widget));
  }

  /** @param {Label} label */
  sees(label) {
    return until(() => this.find(label), () => this.complain(`${label} never showed`));
  }

  /** @param {string} complaint */
  async complain(complaint) {
    const labels = (await this.widgets()).map((widget) => widget.label);
    return `${complaint}. The page has: ${labels.join(" | ") || (await this.page.evaluate(() => document.body.innerText))}`;
  }

  /** Lets the app draw twice, so that it has taken in what came before. */
  async settle() {
    const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    await this.page.evaluate(frames).catch(() => undefined);
  }

  /**
   * Scrolls a widget into view and presses it, if it is there and standing still.
   * @param {Label} label
   * @param {number} nth which of several with this label
   */
  async tryClick(label, nth = 0) {
    const pressable = async () =>
      (await this.widgets()).filter((widget) => named(label, widget) && widget.enabled && widget.role !== "text")[nth];
    const before = await pressable();
    if (!before) return false;
    const [x, y] = [before.x + before.width / 2, before.y + before.height / 2];
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    if (y < 0 || y > height - FOOTER) {
      await this.page.mouse.move(width / 2, height / 2);
      await this.page.mouse.wheel(0, y - height / 2);
      await this.settle();
    }
    await sleep(before.steadyAt - Date.now());
    await this.settle();
    const after = await pressable();
    if (!after || after.steadyAt > Date.now() || Math.hypot(after.x - before.x, after.y - before.y) > 1 || y < 0 || y > height) return false;
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
    return true;
  }

  /** @param {...Label} labels */
  async click(...labels) {
    for (const label of labels) {
      await until(() => this.tryClick(label), () => this.complain(`cannot press ${label}`));
    }
  }

  /**
   * Types as an on-screen keyboard does: text with no key presses.
   * @param {Label} field
   * @param {string} text
   */
  async fill(field, text) {
    // A phone opens its keyboard when the page gives an input element the focus.
    await until(async () => (await this.tryClick(field)) && this.isTyping(), () => this.complain(`cannot type in ${field}`));
    await this.page.keyboard.insertText(text);
    await this.settle();
  }

  isTyping() {
    return this.page.evaluate(() => document.activeElement instanceof HTMLInputElement);
  }

  /** @param {string} address */
  isAt(address) {
    const current = () => this.page.evaluate(() => location.href);
    return until(async () => (await current()) === address, async () => `the bar has ${await current()}, not ${address}`);
  }

  /** @param {Label} label */
  loses(label) {
    return until(async () => !(await this.find(label)), () => this.complain(`${label} never went`));
  }

  /** The browser's own Back, and the frames that the game takes over it. */
  async back() {
    await this.page.evaluate(() => new Promise((done) => {
      addEventListener("popstate", () => done(null), { once: true });
      history.back();
    }));
    for (let waits = 0; waits < 3; waits++) await this.settle();
  }

  async player() {
    return until(() => this.page.evaluate(() => window.wildsum?.game.player()).catch(() => ""), () => "the game never started");
  }

  /**
   * The head of a finished game, by this tab's own record of it.
   * @param {string} game
   * @returns {Promise<string>}
   */
  async head(game) {
    const read = (/** @type {string} */ name) => {
      const stored = sessionStorage.getItem(name) ?? localStorage.getItem(name);
      return stored && window.wildsum.verify(Uint8Array.from(atob(stored), (byte) => byte.charCodeAt(0)));
    };
    const verified = await until(() => this.page.evaluate(read, `wildsum/records/${game}`), () => "the tab kept no record");
    return JSON.parse(verified).head;
  }
}
