// The browser's Back and Forward, and the address in its bar.

import assert from "node:assert/strict";

import { host } from "./support/play.js";
import { PHONE, scene } from "./support/stage.js";

scene("Back closes a dialog, then a screen, asks before leaving a game, and only then leaves the site", async (stage) => {
  const { url } = await stage.node();
  const tab = await (await stage.device(PHONE)).open(`${url}/healthz`);
  await tab.page.goto(url);
  await tab.click("Daily", "Skip the example", /^Rules/);
  await tab.sees("Close");
  await tab.isAt(`${url}/?daily`);
  await tab.back();
  await tab.loses("Close");
  await tab.sees("Equation");
  await tab.back();
  await tab.sees("Play now");
  await tab.isAt(`${url}/`);
  await tab.page.goForward();
  await tab.sees("Equation");
  await tab.click("Back", "Play now");
  await tab.sees(/^Top card/);

  // With no tap between, Chrome would answer a new entry by skipping all of ours.
  const entries = await tab.page.evaluate(() => history.length);
  for (let round = 0; round < 2; round++) {
    await tab.back();
    await tab.sees("Leave the game?");
    await tab.back();
    await tab.loses("Leave the game?");
  }
  assert.equal(await tab.page.evaluate(() => history.length), entries);
  await tab.back();
  await tab.click("Leave");
  await tab.sees("Play now");
  await tab.page.waitForFunction(() => history.state.depth === 0);
  await tab.page.goBack();
  await tab.isAt(`${url}/healthz`);
});

scene("boards and rooms keep their addresses across a reload, and a copied one works", async (stage) => {
  const { url } = await stage.node();
  const tab = await (await stage.device(PHONE)).open(`${url}/?boards=level&fbclid=1`);
  await tab.isAt(`${url}/?boards=level`);
  await tab.click("Challenge");
  await tab.isAt(`${url}/?boards=challenge`);
  await tab.page.reload();
  await tab.sees("Challenge");
  await tab.isAt(`${url}/?boards=challenge`);
  await tab.back();

  const link = await host(tab);
  await tab.isAt(link);
  const friend = await (await stage.device(PHONE)).open(url);
  await friend.sees("Play now");
  await friend.page.goto(tab.page.url());
  await tab.sees(/^Players: 2 of/);
  await friend.page.reload();
  await friend.click("I am ready");
  await friend.isAt(link);
  await friend.back();
  await friend.click("Leave");
  await friend.isAt(`${url}/`);
  await tab.sees(/^Players: 1 of/);
});

scene("a link that overtakes the page's own step back stays open, and Back then closes it", async (stage) => {
  const tab = await (await stage.device(PHONE)).open((await stage.node()).url);
  await tab.click("Settings");
  await tab.page.waitForFunction(() => history.state.depth === 1);
  await tab.page.evaluate(() => {
    history.go = (steps = 0) => {
      Reflect.deleteProperty(history, "go");
      setTimeout(() => {
        location.hash = `move=${"ab".repeat(16)}`;
        addEventListener("popstate", () => Reflect.set(window, "landed", true));
        // The browser had chosen where to go before the link added its entry.
        history.go(steps - 1);
      });
    };
  });
  await tab.click("Back");
  await tab.page.waitForFunction(() => Reflect.has(window, "landed") && history.state.depth === 1);
  await tab.sees(/^This link has expired/);
  await tab.page.goBack();
  await tab.sees("Play now");
});
