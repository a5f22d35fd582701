// Who serves the page: a node, or a static host with no node behind it.

const PATIENCE_MS = 4000;

export const folder = new URL(".", location.href).href;
const KEY = `wildsum.host ${folder}`;

/** Throws unless the answer is clear, since a node may be down or busy. */
async function ask() {
  const response = await fetch(`${folder}api/v1/node`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
  // Some hosts answer every unknown path with the page.
  return response.ok && (await response.text()).startsWith("{") ? "node" : "static";
}

/** A known node is not waited for, so that a bad connection to it delays nothing. */
async function find() {
  const asked = ask().then((host) => localStorage.setItem(KEY, host)).catch(() => undefined);
  if (localStorage.getItem(KEY) !== "node") await asked;
  return localStorage.getItem(KEY) !== "static";
}

// The game itself reports storage that is blocked.
export const isOnNode = find().catch(() => true);
