import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { until } from "./wait.js";

/** @typedef {Record<string, any>} Line */

/**
 * A folder that `cargo xtask e2e` names.
 * @param {"WILDSUM_PROGRAMS" | "WILDSUM_BUNDLE"} variable
 */
export function folder(variable) {
  const path = process.env[variable];
  if (!path) throw new Error(`${variable} is not set: run these tests with \`cargo xtask e2e\``);
  return path;
}

/** @param {string} name */
export const built = (name) => join(folder("WILDSUM_PROGRAMS"), name);

/**
 * What a short command of `wildsum-cli` prints.
 * @param {...string} words
 * @returns {Line[]}
 */
export function ask(...words) {
  const { stdout } = spawnSync(built("wildsum-cli"), ["--json", ...words], { encoding: "utf8" });
  return stdout.trim().split("\n").map((line) => JSON.parse(line));
}

/** A running program, and the JSON lines that it has printed. */
export class Program {
  /** @type {Line[]} */
  lines = [];

  /**
   * @param {string} path
   * @param {string[]} words
   * @param {Record<string, string>} variables
   */
  constructor(path, words, variables = {}) {
    this.child = spawn(path, words, { env: { ...process.env, ...variables }, stdio: ["ignore", "pipe", "pipe"] });
    this.ended = once(this.child, "close").catch((error) => this.lines.push({ text: String(error) }));
    for (const input of [this.child.stdout, this.child.stderr]) {
      createInterface({ input }).on("line", (text) => this.lines.push(text.startsWith("{") ? JSON.parse(text) : { text }));
    }
  }

  /**
   * The first line, past or future, that has all these fields.
   * @param {Line} fields
   */
  first(fields) {
    const fits = (/** @type {Line} */ line) => Object.entries(fields).every(([name, value]) => line[name] === value);
    return until(() => this.lines.find(fits), () => `no ${JSON.stringify(fields)} came after:\n${this.tail()}`);
  }

  tail() {
    return this.lines.slice(-10).map((line) => JSON.stringify(line)).join("\n");
  }

  async stop() {
    this.child.kill();
    await this.ended;
  }
}
