// One browser's player for `cargo xtask netns direct`, which starts it inside a home's namespace with
// the node's URL. It takes a command on each line, and answers each with a line of JSON.

import { createInterface } from "node:readline";

import { host, playUntil, unoStep } from "./support/play.js";
import { PHONE, Stage } from "./support/stage.js";

/** Notes when a tap's move is saved, which is just before it is sent, and when the table has news. */
function noteMoments() {
  window.moments = { moved: [], woken: [] };
  let tapped = 0;
  // The move is made before `touchend` is heard.
  addEventListener("pointerup", () => (tapped = Date.now()), true);
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (/** @type {string} */ name, /** @type {string} */ value) {
    if (name.startsWith("wildsum/tables/") && Date.now() < tapped + 500) {
      window.moments.moved.push(Date.now());
      tapped = 0;
    }
    setItem.call(this, name, value);
  };
  Object.defineProperty(document, "hidden", {
    get() {
      if (new Error().stack?.includes("woken")) window.moments.woken.push(Date.now());
      return false;
    },
  });
}

const stage = new Stage();
const device = await stage.device({ ...PHONE, reducedMotion: "reduce" }, ["--host-resolver-rules="]);
await device.context.addInitScript(noteMoments);
const tab = await device.open(process.argv[2]);
const say = (/** @type {object} */ line) => console.log(JSON.stringify(line));
const records = () => tab.page.evaluate(() => Object.keys(localStorage).flatMap((name) => /^wildsum\/records\/(\w{64})$/.exec(name)?.[1] ?? []));

/** @type {Record<string, (words: string) => Promise<unknown>>} */
const commands = {
  host: () => host(tab),
  join: (link) => tab.page.evaluate((address) => location.assign(address), link),
  see: (start) => tab.sees(new RegExp(`^${start}`)),
  press: (label) => tab.click(label),
  async finish() {
    const before = await records();
    const ended = async () => (await records()).find((game) => !before.includes(game));
    const step = async () => {
      const pressed = await unoStep(tab);
      if (pressed) say({ done: "a step" });
      return pressed;
    };
    await playUntil([tab], step, ended);
    return { head: await tab.head(String(await ended())), ...(await tab.page.evaluate(() => window.moments)) };
  },
};

try {
  for await (const line of createInterface({ input: process.stdin })) {
    const [name, ...words] = line.split(" ");
    const answer = await commands[name](words.join(" "));
    if (stage.pageErrors.length) throw stage.pageErrors[0];
    say({ done: line, answer });
  }
} finally {
  await stage.clear();
}
