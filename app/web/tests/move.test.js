import assert from "node:assert/strict";

import { DESKTOP, PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

/**
 * Makes a link on the profile screen, and gives it.
 * @param {import("./support/tab.js").Tab} tab
 */
async function makeLink(tab) {
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.click(/^Profile/, "Make a link", "Copy link");
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  return until(async () => (await copied()).match(/^http.*#move=\w+$/)?.[0], () => "no link was copied");
}

scene("a link takes a player to another browser and back, and the node is sent nothing that opens it", async (stage) => {
  const node = await stage.node();
  const [laptop, phone] = [await stage.device(DESKTOP), await stage.device(PHONE)];
  /** @type {string[]} */
  const sent = [];
  for (const { context } of [laptop, phone]) {
    context.on("request", (request) => sent.push(request.url().split("#")[0], request.postDataBuffer()?.toString("latin1") ?? ""));
  }
  const old = await laptop.open(node.url);
  const player = await old.player();
  const link = await makeLink(old);

  const fresh = await phone.open(link);
  await fresh.sees(/^Play as .* on this device\?/);
  assert.notEqual(await fresh.player(), player);
  assert.doesNotMatch(fresh.page.url(), /move=/);
  await old.sees(/^The link has been opened/);
  await fresh.click("Yes, that’s me", "Done");
  await fresh.page.reload();
  assert.equal(await fresh.player(), player);

  const identity = await old.page.evaluate(() => atob(localStorage.getItem("wildsum/identity.json") ?? ""));
  assert.ok(sent.some((text) => text.includes("/api/v1/moves/")) && sent.some((text) => text.length > 500));
  for (const secret of [JSON.parse(identity).secret, link.split("=")[1]]) {
    assert.ok(!sent.some((text) => text.includes(secret)));
  }

  await old.page.goto(await makeLink(fresh));
  await old.sees(/^Your progress from the other device is added/);
  await old.page.goto(link);
  await old.sees(/^This link has been used/);
});
