// The real input over the game's text fields.

import assert from "node:assert/strict";

import { host } from "./support/play.js";
import { PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

/**
 * @param {import("./support/tab.js").Tab} tab
 * @param {string} field
 * @param {string} text
 */
const holds = (tab, field, text) =>
  until(async () => (await tab.find(field))?.value === text, async () => `${field} has ${(await tab.find(field))?.value}, not ${text}`);

scene("a phone types, composes Chinese and pastes, and its keyboard stays up from line to line", async (stage) => {
  const phone = await stage.device({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await phone.open((await stage.node()).url);
  const { keyboard } = tab.page;
  const input = tab.page.getByRole("textbox");
  await host(tab);
  await tab.fill("Message", "hi ");
  const [field, over] = [await tab.sees("Message"), await input.boundingBox()];
  assert.ok(over && Math.abs(over.x - field.x) < 5 && Math.abs(over.y - field.y) < 5 && Math.abs(over.width - field.width) < 9);
  await input.evaluate((element) => element.addEventListener("blur", () => element.setAttribute("data-blurred", "")));

  const devtools = await phone.context.newCDPSession(tab.page);
  for (const text of ["n", "ni", "ni hao"]) {
    await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await tab.settle();
  }
  await keyboard.insertText("你好");
  await tab.page.evaluate(() => navigator.clipboard.writeText(" <b>"));
  await keyboard.press("Control+V");
  await keyboard.press("Home");
  await keyboard.type("Oh, ");
  await holds(tab, "Message", "Oh, hi 你好 <b>");
  await keyboard.press("Enter");
  await holds(tab, "Message", "");
  await tab.sees(/Oh, hi 你好 <b>/);
  assert.equal(await input.inputValue(), "");
  assert.equal(await input.getAttribute("data-blurred"), null);

  // The keyboard takes half of the window.
  await tab.page.setViewportSize({ width: 360, height: 380 });
  await until(async () => ((await input.boundingBox())?.y ?? Infinity) < 340, () => "the field stayed under the keyboard");
  // Its Done button.
  await input.blur();
  await input.waitFor({ state: "hidden" });
});

scene("a finger that scrolls from a field raises no keyboard, and a password is hidden", async (stage) => {
  const phone = await stage.device(PHONE);
  const tab = await phone.open((await stage.node()).url);
  const { x, y } = await tab.sees("Invite link or code");
  const devtools = await phone.context.newCDPSession(tab.page);
  for (const rise of [0, 30, 60, 90]) {
    await devtools.send("Input.dispatchTouchEvent", { type: rise ? "touchMove" : "touchStart", touchPoints: [{ x: x + 20, y: y + 20 - rise }] });
    await tab.settle();
    assert.equal(await tab.isTyping(), false);
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.ok((await tab.sees("Invite link or code")).y < y - 30);
  assert.equal(await tab.isTyping(), false);

  const desktop = stage.desktop(`host uno --password sesame --node ${new URL(tab.page.url()).origin}`);
  await tab.fill("Invite link or code", (await desktop.first({ event: "invite" })).invite);
  await tab.page.keyboard.press("Enter");
  await tab.page.locator("input[type=password]").fill("sesame");
  await tab.page.keyboard.press("Enter");
  await tab.sees("I am ready");
  assert.equal(await tab.isTyping(), false);
});
