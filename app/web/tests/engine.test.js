// The engine gives the same bytes in wasm as natively.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { ask } from "./support/program.js";
import { PHONE, scene } from "./support/stage.js";

const FROZEN = fileURLToPath(new URL("../../../engine/tests", import.meta.url));

scene("frozen records and a year of Dailies come out the same in wasm", async (stage) => {
  const { page } = await (await stage.device(PHONE)).open((await stage.node()).url);
  await page.waitForFunction(() => window.wildsum);
  const verify = (/** @type {Buffer} */ record) =>
    page.evaluate((bytes) => JSON.parse(window.wildsum.verify(Uint8Array.from(bytes))), [...record]);

  const names = readdirSync(FROZEN, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".record"));
  assert.ok(names.length >= 2, "the frozen records have moved");
  for (const path of names.map((name) => join(FROZEN, name))) {
    const [{ game, head }] = ask("verify", path);
    const record = readFileSync(path);
    assert.deepEqual(await verify(record), { game, head }, path);
    record[record.length >> 1] ^= 1;
    await assert.rejects(verify(record));
  }

  const native = ask("daily", "--date", "2028-01-01", "--days", "366", "--profile", join(stage.dir, "profile"));
  const inWasm = await page.evaluate(() => JSON.parse(window.wildsum.dailies("2028-01-01", 366)));
  assert.equal(inWasm.length, 366);
  assert.deepEqual(inWasm, native.map(({ date, cards }) => ({ date, cards })));
});
