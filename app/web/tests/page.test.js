// The page around the game: installing, sound, and what it says when something is wrong.

import assert from "node:assert/strict";

import { PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

scene("the page can be installed, and sound starts after a tap", async (stage) => {
  const phone = await stage.device(PHONE, ["--autoplay-policy=document-user-activation-required"]);
  /** @type {string[]} the state of the audio context as each sound started */
  const sounds = [];
  await phone.context.exposeFunction("heard", (/** @type {string} */ state) => sounds.push(state));
  await phone.context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (/** @type {number} */ when) {
      Reflect.get(window, "heard")(this.context.state);
      start.call(this, when);
    };
  });
  const tab = await phone.open((await stage.node()).url);
  await tab.sees("Play now");
  const devtools = await phone.context.newCDPSession(tab.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  assert.equal(sounds.length, 0);
  await tab.click("Play now");
  await until(() => sounds.includes("running"), () => `no sound played: ${sounds}`);
});

scene("the table is read aloud once the player asks for that", async (stage) => {
  const phone = await stage.device(PHONE);
  /** @type {string[]} */
  const speech = [];
  await phone.context.exposeFunction("heard", (/** @type {string} */ words) => speech.push(words));
  await phone.context.addInitScript(() => {
    speechSynthesis.speak = ({ text }) => Reflect.get(window, "heard")(text);
  });
  const tab = await phone.open((await stage.node()).url);
  await tab.click("Settings");
  assert.equal(speech.length, 0);
  await tab.click("Read aloud", "Back", "Play now");
  await until(() => speech.some((words) => /first card|played|drew|turn$/.test(words)), () => `nothing of the game was spoken: ${speech}`);
});

scene("with no WebGL, or a broken download, the page says so", async (stage) => {
  const { url } = await stage.node();
  const blind = await (await stage.device(PHONE, ["--disable-3d-apis"])).open(url);
  await blind.page.getByText("Wildsum draws with WebGL").waitFor();
  for (const file of ["**/*.wasm", "**/splash-*.js"]) {
    const phone = await stage.device({ ...PHONE, serviceWorkers: "block" });
    await phone.context.route(file, (route) => route.abort());
    await (await phone.open(url)).page.getByText("The game did not load").waitFor();
  }
});

scene("blocked or full storage is named, and the game still opens", async (stage) => {
  const { url } = await stage.node();
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const fill = () => {
    for (let [number, size] = [0, 1 << 20]; size >= 1; number++) {
      try {
        localStorage.setItem(`${number}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  };
  for (const [trouble, words] of /** @type {const} */ ([[block, /does not let the page store/], [fill, /no space left/]])) {
    const phone = await stage.device(PHONE);
    await phone.context.addInitScript(trouble);
    const tab = await phone.open(url);
    await tab.sees(words);
    await tab.click("Play now");
    await tab.sees(/^Top card/);
  }
});

scene("a stale invite, another protocol and a lost connection each get their own words", async (stage) => {
  const node = await stage.node();
  const phone = await stage.device({ ...PHONE, serviceWorkers: "block" });
  const tab = await phone.open(`${node.url}/#K7M2QX`);
  await tab.sees(/no room K7M2QX/);
  await tab.click("Go back");

  const desktop = stage.desktop(`host uno --seats 2 --turn 300 --grace 300 --node ${node.url}`);
  const { invite } = await desktop.first({ event: "invite" });
  await tab.page.route("**/api/v1/node", (route) => route.fulfill({ json: { protocol: 99 } }));
  await tab.page.goto(invite);
  await tab.sees(/version 99 .* this app needs an update/);
  await tab.page.unrouteAll();
  await tab.click("Go back");

  await tab.page.goto(invite);
  await tab.click("I am ready");
  await tab.sees(/^Top card/);
  await node.stop();
  await tab.sees(/^Reconnecting/);
  await stage.node({ WILDSUM_PORT: node.port });
  await until(async () => !(await tab.find(/^Reconnecting/)), () => tab.complain("the tab did not reconnect"));
  await tab.sees(/^Top card/);
});

scene("a browser that was killed opens on the same profile, and a second tab is still a guest", async (stage) => {
  const { url } = await stage.node();
  const phone = await stage.device(PHONE);
  const first = await phone.open(url);
  await first.sees("Play now");
  const player = await first.player();
  // Leaves the lease as a tab does that gets no word of its end.
  await first.page.goto(`${url}/healthz`);
  await first.page.evaluate(() => localStorage.setItem("wildsum.lease", `dead ${Date.now() - 20_000}`));
  await first.page.close();

  const reopened = await phone.open(url);
  await reopened.sees("Play now");
  assert.equal(await reopened.player(), player);
  const second = await phone.open(url);
  await second.sees("Play now");
  assert.notEqual(await second.player(), player);
});
