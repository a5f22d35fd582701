// The desktop app under Wayland, in a compositor with no display.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { built } from "./support/program.js";
import { scene } from "./support/stage.js";
import { until } from "./support/wait.js";

/** @typedef {import("./support/program.js").Program} Program */

/**
 * Starts Weston, whose display goes dark when it is left alone, and gives the way to open the app in it.
 * @param {import("./support/stage.js").Stage} stage
 */
async function compositor(stage) {
  const home = { XDG_RUNTIME_DIR: stage.dir, HOME: stage.dir };
  const flags = "--backend=headless-backend.so --socket=wayland --idle-time=2 --width=640 --height=480 --use-pixman";
  const weston = stage.run("weston", flags.split(" "), home);
  await until(() => existsSync(join(stage.dir, "wayland")), () => `Weston did not start:\n${weston.tail()}`);
  return async (/** @type {string[]} */ ...words) => {
    const profile = mkdtempSync(join(stage.dir, "profile-"));
    const variables = { ...home, WAYLAND_DISPLAY: "wayland", WAYLAND_DEBUG: "client", DISPLAY: "", LIBGL_ALWAYS_SOFTWARE: "1" };
    const app = stage.run(built("wildsum"), ["--profile", profile, "--listen", "127.0.0.1", ...words], variables);
    await until(() => frames(app) > 0, () => `no frame was drawn:\n${app.tail()}`);
    return app;
  };
}

/** @param {Program} app */
const frames = (app) => app.lines.filter(({ text }) => /wl_surface[@#]\d+\.attach\(wl_buffer/.test(text)).length;

/**
 * Waits for two seconds in which the window's thread uses next to no processor time. One that spins never has them.
 * @param {Program} app
 */
async function rests(app) {
  const ticks = () => {
    const [user, system] = readFileSync(`/proc/${app.child.pid}/task/${app.child.pid}/stat`, "utf8").split(" ").slice(13, 15);
    return Number(user) + Number(system);
  };
  const isResting = async () => {
    const before = ticks();
    await sleep(2000);
    return ticks() - before <= 5;
  };
  await until(isResting, () => "the window never came to rest");
}

scene("under Wayland the app draws, idles, and calls its player from behind a dark display", async (stage) => {
  const [node, open] = [await stage.node(), await compositor(stage)];
  const home = await open();
  await rests(home);
  const drawn = frames(home);
  await sleep(1000);
  assert.equal(frames(home), drawn);

  const host = stage.desktop(`host uno --seats 4 --turn 300 --grace 300 --node ${node.url}`);
  const { invite } = await host.first({ event: "invite" });
  const seated = await open(invite);
  await until(() => host.lines.some(({ players }) => players?.length === 2), () => "the app never sat down");
  await rests(seated);
  stage.desktop(`join ${invite} --name Mango`);
  await until(() => seated.lines.some(({ text }) => /set_title\(".*Mango.* sat down/.test(text)), () => `the title never changed:\n${seated.tail()}`);
  await rests(seated);
});
