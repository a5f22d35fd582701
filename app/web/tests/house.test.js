// Uno's house rules between a phone and desktop programs.

import { finish, unoStep } from "./support/play.js";
import { PHONE, scene } from "./support/stage.js";

/** @param {import("./support/tab.js").Tab} tab */
async function partyStep(tab) {
  for (const label of [/^Trade with /, /^Play \d$/, "Several"]) if (await tab.find(label)) return tab.tryClick(label);
  return unoStep(tab);
}

scene("a party game ends on one head for a phone and two desktops", async (stage) => {
  const node = await stage.node();
  const host = stage.desktop(`host uno --preset party --rule challenge --seats 3 --turn 300 --grace 300 --node ${node.url}`);
  const { invite } = await host.first({ event: "invite" });
  stage.desktop(`join ${invite}`);
  const tab = await (await stage.device(PHONE)).open(invite);
  await tab.sees("Jump-in");
  await tab.click("I am ready");
  await finish([tab], partyStep, host);
});
