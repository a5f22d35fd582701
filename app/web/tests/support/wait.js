import { setTimeout as sleep } from "node:timers/promises";

/** Generous, since CI machines draw in software and are often busy. */
export const PATIENCE_MS = 1000 * Number(process.env.WILDSUM_TEST_PATIENCE_SECONDS ?? 90);

/**
 * Asks until the answer is truthy.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @param {() => string | Promise<string>} complaint
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(ask, complaint, patience = PATIENCE_MS) {
  const deadline = Date.now() + patience;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(await complaint());
    await sleep(60);
  }
}
