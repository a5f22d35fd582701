// Direct links between browsers. `cargo xtask netns direct` has them cross NATs.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { host, playUntil, unoStep } from "./support/play.js";
import { PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

/** Keeps every WebRTC connection, without one of which a page cannot know or show its address. */
function keepCalls() {
  window.calls = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    /** @param {RTCConfiguration} [configuration] */
    constructor(configuration) {
      super(configuration);
      window.calls.push(this);
    }
  };
}

scene("in a public room two browsers go direct only if both agree, and then need no node", async (stage) => {
  const node = await stage.node();
  const browser = await stage.device(PHONE);
  await browser.context.addInitScript(keepCalls);
  const owner = await browser.open(node.url);
  const guest = await browser.open(await host(owner, "Public"));
  const tabs = [owner, guest];
  const calls = () => Promise.all(tabs.map(({ page }) => page.evaluate(() => window.calls.length)));
  const bothSee = (/** @type {RegExp} */ label) => Promise.all(tabs.map((tab) => tab.sees(label)));

  // Which of the two would make the offer depends on their keys, so each is the willing one in turn.
  for (const tab of tabs) {
    await tab.click("Link directly");
    await sleep(1500);
    await tab.click("Link directly");
  }
  await bothSee(/^Relayed/);
  assert.deepEqual(await calls(), [0, 0]);

  for (const tab of tabs) await tab.click("Link directly");
  await bothSee(/^Direct/);
  const servers = await guest.page.evaluate(() => window.calls[0].getConfiguration().iceServers?.flatMap(({ urls }) => urls));
  assert.deepEqual(servers, [`stun:127.0.0.1:${(await node.get("node")).stun_port}`]);
  await guest.click("Link directly");
  await bothSee(/^Relayed/);
  await guest.click("Link directly");
  await bothSee(/^Direct/);

  await node.stop();
  await bothSee(/everyone here is linked directly/);
  await guest.click("I am ready");
  await owner.click("Start game");
  await bothSee(/^Top card/);
  const top = async (tab = owner) => (await tab.find(/^Top card/))?.label;
  const turned = await top();
  await playUntil(tabs, unoStep, async () => (await top()) !== turned);
  await until(async () => (await top()) === (await top(guest)), () => guest.complain("the move did not arrive"));
});
