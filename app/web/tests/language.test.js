// Each browser in its own language, which is the only one that it fetches.

import assert from "node:assert/strict";

import { PHONE, scene } from "./support/stage.js";

/** It must not grow unnoticed. docs/performance.md has its size and its budget. */
const FIRST_DOWNLOAD_BYTES = 2_050_000;

/** @param {import("playwright-core").BrowserContext} context */
function languagesFetched(context) {
  /** @type {string[]} */
  const tags = [];
  context.on("request", (request) => tags.push(.../words-(.+)-\w+\.txt/.exec(request.url())?.slice(1) ?? []));
  return tags;
}

/** @param {import("./support/tab.js").Tab} tab */
const pageLanguage = (tab) => tab.page.evaluate(() => document.documentElement.lang);

scene("a browser speaks its own language, offline too, and fetches no other", async (stage) => {
  const node = await stage.node();
  const phone = await stage.device({ ...PHONE, locale: "zh-TW" });
  const fetched = languagesFetched(phone.context);
  const tab = await phone.open(node.url);
  await tab.sees("設定");
  assert.equal(await pageLanguage(tab), "zh-Hant");
  const bytes = await tab.page.evaluate(() => {
    const entries = /** @type {PerformanceResourceTiming[]} */ (["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind)));
    return entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  });
  assert.ok(bytes > FIRST_DOWNLOAD_BYTES / 2 && bytes < FIRST_DOWNLOAD_BYTES, `${bytes} bytes`);

  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await node.stop();
  await tab.page.reload();
  await tab.click("設定", "Español");
  await tab.sees(/語言.*載入|載入.*語言/);
  assert.deepEqual(fetched, ["zh-Hant", "es"]);
});

scene("a choice in Settings shows at once, and the next loading page follows it", async (stage) => {
  const { url } = await stage.node();
  const phone = await stage.device({ ...PHONE, serviceWorkers: "block" });
  const fetched = languagesFetched(phone.context);
  const tab = await phone.open(url);
  await tab.click("Settings", "Português");
  await tab.sees("Idioma");
  await phone.context.route("**/*.wasm", (route) => route.abort());
  await tab.page.reload();
  await tab.page.getByRole("button", { name: "Atualizar" }).waitFor();
  assert.deepEqual([await pageLanguage(tab), fetched], ["pt-BR", ["pt-BR"]]);
});

scene("a translation that is damaged or missing leaves English in its place", async (stage) => {
  const { url } = await stage.node();
  const phone = await stage.device({ ...PHONE, locale: "es-MX", serviceWorkers: "block" });
  await phone.context.route("**/words-*", (route) => route.abort());
  const tab = await phone.open(url);
  await tab.sees(/^That language did not load/);
  await phone.context.route("**/words-*", (route) => route.fulfill({ body: "home-host = { $\nhome-rooms = Mesas\n" }));
  await tab.page.reload();
  for (const label of [/^Mesas/, /^Host a table/]) await tab.sees(label);
});
