// The client on a static host, under a sub-path, with no node behind it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { classicStep, finish, host } from "./support/play.js";
import { folder } from "./support/program.js";
import { PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

/** No node's address could have this path. */
const PATH = "/@club/card+games/";
/** @type {Record<string, string>} all that a browser insists on */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/**
 * Serves the bundle as hosts do at their worst: everything is cached, index.html is redirected, and wasm has no type.
 * @param {import("./support/stage.js").Stage} stage
 * @param {{ nodes: string, pageForAll?: boolean }} how the list as a build writes it, and whether an unknown path gives the page
 */
async function staticHost(stage, { nodes, pageForAll }) {
  /** @type {Record<string, (text: string) => string>} */
  const edits = { "index.html": (page) => page.replace(/data-nodes="[^"]*"/, `data-nodes="${nodes}"`) };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    if (pathname === `${PATH}index.html`) return response.writeHead(308, { location: PATH }).end();
    const wanted = pathname.slice(PATH.length) || "index.html";
    const found = pathname.startsWith(PATH) && existsSync(join(folder("WILDSUM_BUNDLE"), wanted));
    if (!found && !pageForAll) return response.writeHead(404).end();
    const name = found ? wanted : "index.html";
    const bytes = readFileSync(join(folder("WILDSUM_BUNDLE"), name));
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "cache-control": "max-age=600" });
    response.end(edits[name]?.(bytes.toString()) ?? bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = async () => server.close().closeAllConnections();
  stage.browsers.push({ close });
  return { origin: `http://127.0.0.1:${port}`, page: `http://127.0.0.1:${port}${PATH}`, edits, close };
}

scene("a static host's page skips a dead node, and its invite seats a tab and a desktop", async (stage) => {
  const [node, dead] = [await stage.node(), await staticHost(stage, { nodes: "" })];
  await dead.close();
  const { page } = await staticHost(stage, { nodes: `${dead.origin}, ${node.url}`, pageForAll: true });
  const tab = await (await stage.device(PHONE)).open(page);
  const link = await host(tab, "Fewer seats");
  const code = new URL(link).hash;
  assert.equal(link, `${page}?node=${node.url}${code}`);
  await tab.isAt(link);

  // With no node named, the code is looked for on the defaults.
  const guest = await (await stage.device(PHONE)).open(page + code);
  await guest.sees("I am ready");
  await guest.isAt(link);
  await guest.page.reload();
  await guest.click("I am ready");
  const desktop = stage.desktop(`join ${link}`);
  await tab.sees("Players: 3 of 3");
  await tab.click("Start game");
  await desktop.first({ event: "started" });
  await guest.sees(/^Draw/);
});

scene("a static page with no nodes follows an invite, takes up a new version, and opens with its host gone", async (stage) => {
  const [node, { page, edits, close }] = [await stage.node(), await staticHost(stage, { nodes: "" })];
  const tab = await (await stage.device(PHONE)).open(`${page}?boards=uno`);
  await tab.sees(/^Boards are kept by nodes/);
  await tab.click("Back");
  await tab.isAt(page);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);

  edits["index.html"] = (text) => text.replace("<title>Wildsum", "<title>Newer");
  edits["sw.js"] = (text) => text.replace("${FAMILY}", "${FAMILY}newer");
  await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await until(async () => (await tab.page.title().catch(() => "")) === "Newer", () => tab.complain("the old version stayed"));
  await tab.sees("Play now");

  await close();
  const desktop = stage.desktop(`host 24 --seats 2 --turn 300 --grace 300 --node ${node.url}`);
  const { code } = await desktop.first({ event: "invite" });
  await tab.page.goto(`${page}?node=${encodeURIComponent(node.url)}&from=chat#${code}`);
  await tab.click("I am ready");
  await tab.isAt(`${page}?node=${node.url}#${code}`);
  await finish([tab], classicStep, desktop);
});
