// The game in Firefox and in WebKit.

import assert from "node:assert/strict";

import { openInFirefox, openInWebKit } from "./support/engines.js";
import { answer, classicStep, finish, numbers, playUntil } from "./support/play.js";
import { scene } from "./support/stage.js";
import { until } from "./support/wait.js";

for (const [name, open] of Object.entries({ Firefox: openInFirefox, WebKit: openInWebKit })) {
  scene(`${name} solves the Daily, and plays a rated game to its end across a reload`, async (stage) => {
    const node = await stage.node();
    const tab = await open(stage, `${node.url}/?daily`);
    await tab.click("Skip the example");
    await answer(tab);
    await tab.sees("Day streak: 1");
    const player = await tab.player();
    await until(async () => (await node.get(`daily/${new Date().toISOString().slice(0, 10)}`)).entries?.[0]?.player === player, () => "the Daily is not on the board");
    await tab.back();
    await tab.isAt(`${node.url}/`);

    const desktop = stage.desktop(`host 24 --seats 2 --rated --difficulty easy --turn 300 --grace 300 --node ${node.url}`);
    const { invite } = await desktop.first({ event: "invite" });
    await tab.fill("Invite link or code", invite);
    await tab.click("Join", "I am ready");
    await tab.isAt(invite);
    await playUntil([tab], classicStep, () => desktop.lines.some((line) => line.event === "move" && line.player === player));
    await tab.sees(/Your turn/);
    const cards = await until(async () => (await numbers(tab)).length === 4 && numbers(tab), () => tab.complain("no hand was dealt"));
    await tab.page.reload();
    await until(async () => String(await numbers(tab)) === String(cards), () => tab.complain(`the hand is not ${cards}`));
    assert.equal(await tab.player(), player);

    await finish([tab], classicStep, desktop);
    await tab.sees(/Provisional rating/);
  });
}
