import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { Program, built, folder } from "./program.js";
import { Tab } from "./tab.js";
import { PATIENCE_MS } from "./wait.js";

// Drawing in software takes most of these tests' time, so the screens have few pixels.
export const DESKTOP = { viewport: { width: 900, height: 640 }, deviceScaleFactor: 0.5 };
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 0.5, hasTouch: true, isMobile: true };
/** Leads to this machine, but the browser does not know that, so it is not a secure context. */
export const INSECURE_HOST = "home.test";

/** A table that pulses sixty times a second would leave a small machine no time to play. */
export function drawLessOften() {
  const request = window.requestAnimationFrame.bind(window);
  const cancel = window.cancelAnimationFrame.bind(window);
  /** @type {Map<number, number>} the frames that timers have asked for */
  const frames = new Map();
  window.requestAnimationFrame = (draw) => {
    const timer = window.setTimeout(() => frames.set(timer, request((time) => frames.delete(timer) && draw(time))), 50);
    return timer;
  };
  window.cancelAnimationFrame = (timer) => {
    window.clearTimeout(timer);
    cancel(frames.get(timer) ?? 0);
    frames.delete(timer);
  };
}

/** Everything that one test starts, all on loopback. */
export class Stage {
  dir = mkdtempSync(join(tmpdir(), "wildsum-e2e-"));
  /** @type {Program[]} */
  programs = [];
  /** @type {{ close(): Promise<unknown> }[]} */
  browsers = [];
  /** @type {Tab[]} */
  tabs = [];
  /** @type {Error[]} */
  pageErrors = [];
  /** Off for counting frames. */
  sparesFrames = true;

  /** @param {ConstructorParameters<typeof Program>} how */
  run(...how) {
    const program = new Program(...how);
    this.programs.push(program);
    return program;
  }

  /** @param {Record<string, string>} variables the node's settings */
  async node(variables = {}) {
    // WebRTC would use any other interface that it found.
    assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "run these tests with `cargo xtask e2e`, which gives them a network namespace");
    const usual = { WILDSUM_LISTEN: "127.0.0.1", WILDSUM_PORT: "0", WILDSUM_LOG: "wildsum=info", WILDSUM_LOG_FORMAT: "json" };
    const program = this.run(built("wildsum-node"), ["--data", join(this.dir, "node")], { ...usual, ...variables });
    /** @type {{ url: string }} */
    const { url } = /** @type {any} */ (await program.first({ message: "listening" }));
    const get = async (/** @type {string} */ route) => (await fetch(`${url}/api/v1/${route}`)).json();
    return { url, port: new URL(url).port, get, stop: () => program.stop() };
  }

  /**
   * A desktop player whose seat a bot plays.
   * @param {string} command
   * @param {Record<string, string>} variables
   * @param {number} think in milliseconds
   */
  desktop(command, variables = {}, think = 0) {
    const profile = mkdtempSync(join(this.dir, "profile-"));
    const flags = ["--profile", profile, "--listen", "127.0.0.1", "--json", "--auto", "--think", String(think)];
    return this.run(built("wildsum-cli"), [...command.split(" "), ...flags], variables);
  }

  /**
   * A browser with nothing stored. Its tabs share their storage.
   * @param {import("playwright-core").BrowserContextOptions} kind
   * @param {string[]} flags
   */
  async device(kind, flags = []) {
    const names = `MAP ${INSECURE_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
    // An emulated scale alone does not reach the size that the browser reports for a canvas.
    const scale = `--force-device-scale-factor=${kind.deviceScaleFactor ?? 1}`;
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: ["--no-proxy-server", "--allow-loopback-in-peer-connection", `--host-resolver-rules=${names}`, scale, ...flags],
    });
    this.browsers.push(browser);
    const context = await browser.newContext(kind);
    context.setDefaultTimeout(PATIENCE_MS);
    if (this.sparesFrames) await context.addInitScript(drawLessOften);
    context.on("weberror", (error) => this.pageErrors.push(error.error()));
    const open = async (/** @type {string} */ url) => {
      const tab = new Tab(await context.newPage(), kind.hasTouch ?? false);
      this.tabs.push(tab);
      await tab.page.goto(url);
      return tab;
    };
    return { context, open };
  }

  /** @param {string} name */
  async keepEvidence(name) {
    const evidence = join(folder("WILDSUM_PROGRAMS"), "..", "e2e");
    mkdirSync(evidence, { recursive: true });
    for (const [number, { page }] of this.tabs.entries()) {
      const path = join(evidence, `${name.replace(/\W+/g, "-")}-${number}.png`);
      await page.screenshot({ path, timeout: 5000 }).then(() => console.error(`see ${path}`), () => undefined);
    }
    for (const program of this.programs) console.error(`${program.child.spawnargs.join(" ")}\n${program.tail()}`);
  }

  async clear() {
    await Promise.all(this.browsers.map((browser) => browser.close()));
    await Promise.all(this.programs.map((program) => program.stop()));
    rmSync(this.dir, { recursive: true, force: true });
  }
}

/**
 * A test on a stage of its own. An error in any page fails it.
 * @param {string} name
 * @param {(stage: Stage) => Promise<void>} act
 */
export function scene(name, act) {
  test(name, async () => {
    const stage = new Stage();
    try {
      await act(stage);
      assert.deepEqual(stage.pageErrors, []);
    } catch (error) {
      await stage.keepEvidence(name);
      throw error;
    } finally {
      await stage.clear();
    }
  });
}
