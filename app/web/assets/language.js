// Fetches the one language that is wanted, and keeps it for offline use.

/**
 * What index.html knows of a language. English has no file, since the game holds it.
 * @typedef {{ tag: string, serves: string[], file: string | null, words: Record<string, string> }} Language
 */

const CACHE = "wildsum-words";
const PATIENCE_MS = 15_000;

/** Set up by index.html, which needs it even if no script arrives. */
export const languages = /** @type {{ key: string, current: Language, pick(tag?: string): Language, show(language: Language): void }} */ (
  Reflect.get(window, "languages")
);

/** @param {string} key one of page.ftl, less its first word */
export const say = (key) => languages.current.words[key];

/**
 * Its Fluent text. With no network, an older version's will do.
 * @param {Language} language
 */
export async function fetchWords({ file }) {
  if (!file) return "";
  const url = new URL(file, location.href).href;
  // Plain http:// has no caches, and a private window may refuse them.
  const cache = await window.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url);
  if (kept) return kept.text();
  const stem = url.slice(0, url.lastIndexOf("-") + 1);
  const older = ((await cache?.keys()) ?? []).filter((request) => request.url.startsWith(stem));
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${url} gave ${response.status}`);
    const text = await response.text();
    await cache?.put(url, new Response(text)).catch(() => undefined);
    await Promise.all(older.map((request) => cache?.delete(request)));
    return text;
  } catch (error) {
    const stale = older[0] && (await cache?.match(older[0]));
    if (!stale) throw error;
    return stale.text();
  }
}

/**
 * The profile holds the choice. This copy is for the loading page, which comes before the game.
 * @param {string | undefined} tag
 */
export function remember(tag) {
  try {
    if (tag) localStorage.setItem(languages.key, tag);
    else localStorage.removeItem(languages.key);
  } catch {
    // The game itself reports storage that is blocked.
  }
}
