// A volunteer with a phone and no shell looks after a node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { INSECURE_HOST, PHONE, scene } from "./support/stage.js";

const RUDE = "<img/src=x>Rude";

scene("an operator finds a player, bans them, lifts the ban and closes their room", async (stage) => {
  const node = await stage.node({ WILDSUM_NAME: "Tuesday <Club>" });
  const secret = readFileSync(join(stage.dir, "node", "operator.secret"), "utf8").trim();
  const hosting = `host uno --node ${node.url} --name`;
  const [rude, other] = [RUDE, "Bo"].map((name) => stage.desktop(`${hosting} ${name}`));
  await rude.first({ event: "invite" });
  const room = new URL((await other.first({ event: "invite" })).invite).hash.slice(1);

  const { page } = await (await stage.device(PHONE)).open(`http://${INSECURE_HOST}:${node.port}/operator`);
  await page.getByText("Over plain HTTP").waitFor();
  await page.goto(`${node.url}/operator/`);
  assert.equal(await page.title(), "Operator's page · Tuesday <Club>");
  const submit = async (/** @type {string} */ field, /** @type {string} */ text) => {
    await page.getByLabel(field, { exact: true }).filter({ visible: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  await submit("Secret", "guess");
  await page.getByText("That is not the secret.").waitFor();
  await submit("Secret", secret);

  await submit("Name, tag or room code", "rude");
  const found = page.getByRole("region", { name: "Found" });
  await found.getByText(RUDE).waitFor();
  await found.getByText("Ban…").tap();
  await submit("Reason", "<b>Mind</b> your name");
  await found.getByText("Banned: <b>Mind</b> your name").waitFor();
  const { reason } = await rude.first({ event: "error" });
  assert.match(reason, /has banned you, saying "<b>Mind<\/b> your name"/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await found.getByRole("button", { name: "Unban" }).tap();
  await page.getByText("Nobody is banned").waitFor();

  await submit("Name, tag or room code", room.toLowerCase());
  await page.waitForURL(new RegExp(room, "i"));
  await page.getByText("Close room…").first().tap();
  await page.getByRole("button", { name: `Close ${room}` }).tap();
  assert.match((await other.first({ event: "error" })).reason, /has closed room/);

  // A script elsewhere on this origin, as the game's page is, gains nothing from the cookie.
  await page.goto(`${node.url}/manifest.webmanifest`);
  assert.equal(await page.evaluate(async () => (await fetch("operator/home")).status), 403);
});
