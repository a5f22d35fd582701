// Plain http:// on a home network, and https:// behind a reverse proxy.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { X509Certificate, createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";

import { finish, host, unoStep } from "./support/play.js";
import { INSECURE_HOST, PHONE, scene } from "./support/stage.js";
import { until } from "./support/wait.js";

scene("a page that is not a secure context hosts a game, and can copy its link", async (stage) => {
  const node = await stage.node();
  const tab = await (await stage.device(PHONE)).open(`http://${INSECURE_HOST}:${node.port}`);
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  const link = await host(tab, "Fewer seats", "Fewer seats");

  await tab.click("Copy link", "Message");
  await tab.page.keyboard.press("Control+V");
  await until(async () => (await tab.find("Message"))?.value === link, () => tab.complain("the link was not copied"));

  const desktop = stage.desktop(`join ${new URL(link).hash.slice(1)} --node ${node.url}`);
  await tab.sees("Players: 2 of 2");
  await tab.click("Start game");
  await finish([tab], unoStep, desktop);
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Makes an authority and a certificate for localhost in `dir`, and gives the hash of its key.
 * @param {string} dir
 */
function certify(dir) {
  const openssl = (/** @type {string} */ words) =>
    execFileSync("openssl", `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 ${words}`.split(" "), { cwd: dir, stdio: "pipe" });
  openssl("-subj /CN=authority -keyout authority.key -out authority.pem");
  openssl(
    "-subj /CN=localhost -keyout privkey.pem -out fullchain.pem -CA authority.pem -CAkey authority.key " +
      "-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
  );
  const { publicKey } = new X509Certificate(readFileSync(join(dir, "fullchain.pem")));
  return createHash("sha256").update(publicKey.export({ type: "spki", format: "der" })).digest("base64");
}

/**
 * The manual's nginx site, with only its ports and paths changed.
 * @param {string} dir
 * @param {number} port
 * @param {string} node
 */
function nginxConfig(dir, port, node) {
  const manual = readFileSync(new URL("../../../docs/browser.md", import.meta.url), "utf8");
  const site = (/```nginx\n([^]*?)```/.exec(manual)?.[1] ?? assert.fail("the manual has no nginx site"))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/play.example.org", dir)
    .replace("127.0.0.1:2424", node);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${dir}/${use};`);
  // The tests' namespace has no other user for nginx to become.
  return `user root; daemon off; master_process off; pid ${dir}/nginx.pid; events {} http { access_log off; ${scratch.join(" ")} ${site} }`;
}

scene("a tab and a desktop play through nginx with TLS, set up as the manual says", async (stage) => {
  const [port, keyHash] = [await freePort(), certify(stage.dir)];
  const url = `https://localhost:${port}`;
  // On an address of its own, so that the desktop cannot go around the proxy by QUIC.
  const [listen, nodePort] = ["127.0.0.2", await freePort()];
  await stage.node({ WILDSUM_LISTEN: listen, WILDSUM_PORT: `${nodePort}`, WILDSUM_PUBLIC_URL: url, WILDSUM_PROXY: "127.0.0.1" });
  const config = join(stage.dir, "nginx.conf");
  writeFileSync(config, nginxConfig(stage.dir, port, `${listen}:${nodePort}`));
  const nginx = stage.run(process.env.NGINX ?? "/usr/sbin/nginx", ["-e", "stderr", "-c", config]);
  const listening = () => once(connect(port, "127.0.0.1").end(), "connect").then(() => true, () => false);
  await until(listening, () => `nginx did not start:\n${nginx.tail()}`);

  const hosting = `host uno --seats 2 --rated --turn 300 --grace 300 --node ${url}`;
  assert.match((await stage.desktop(hosting).first({ event: "error" })).reason, /certificate/);
  const desktop = stage.desktop(hosting, { SSL_CERT_FILE: join(stage.dir, "authority.pem") });
  const { invite } = await desktop.first({ event: "invite" });
  assert.ok(invite.startsWith(`${url}/#`));
  const tab = await (await stage.device(PHONE, [`--ignore-certificate-errors-spki-list=${keyHash}`])).open(invite);
  await tab.click("I am ready");
  await finish([tab], unoStep, desktop);
  await desktop.first({ event: "sealed" });
});
