// A class's Sprint, through the node.

import assert from "node:assert/strict";

import { answer } from "./support/play.js";
import { PHONE, scene } from "./support/stage.js";

/** Enough for a crowd. Two cores carry a class of 30 only with release builds: see `--programs`. */
const DESKTOPS = Number(process.env.WILDSUM_RACERS ?? 11);
const LINE = /^(\d+)\. (.+): (\d+)(: [\d:.]+)?$/;

scene(`${DESKTOPS} processes and a browser finish a Sprint while one is frozen and the host is killed`, async (stage) => {
  const node = await stage.node();
  const tab = await (await stage.device(PHONE)).open(node.url);
  await tab.sees("Play now");
  const host = stage.desktop(`host race --seats ${DESKTOPS + 1} --seconds 60 --node ${node.url} --name Host`, {}, 5000);
  const { invite } = await host.first({ event: "invite" });
  await tab.page.goto(String(invite));
  await tab.sees("Waiting for the start");
  const guests = [];
  for (let number = 1; number < DESKTOPS; number++) {
    guests.push(stage.desktop(`join ${invite} --name P${number}`, {}, 5000 + 150 * number));
    await guests.at(-1)?.first({ event: number < DESKTOPS - 1 ? "lobby" : "started" });
  }
  await answer(tab);
  const [frozen, ...rest] = guests;
  await rest[0].first({ event: "solved", name: "Host" });
  await rest[0].first({ event: "solved", name: "P1" });
  frozen.child.kill("SIGSTOP");
  host.child.kill("SIGKILL");

  /** @type {{ name: string, rank: number, solved: number }[][]} */
  const results = [];
  for (const guest of rest) results.push(/** @type {any} */ (await guest.first({ event: "over" })).standings);
  frozen.child.kill("SIGKILL");
  for (const result of results) assert.deepEqual(result, results[0]);
  assert.equal(results[0].length, DESKTOPS + 1);
  assert.ok(results[0].every(({ solved }) => solved > 0));
  await tab.sees("Race again");
  const shown = (await tab.widgets()).flatMap(({ label }) => LINE.exec(label)?.slice(1, 4).join() ?? []);
  assert.deepEqual(shown, results[0].map(({ rank, name, solved }) => [rank, name, solved].join()));
});
