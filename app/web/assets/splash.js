// What covers the canvas: the loading bar, or the reason why there is no game.

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Moves the bar as `body` arrives.
 * @param {ReadableStream<Uint8Array>} body
 * @param {number} bytes
 */
export async function showProgress(body, bytes) {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const reader = body.getReader();
  bar.max = bytes;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bar.value += part.value.length;
  }
}

export function hideSplash() {
  element("splash").hidden = true;
}

/** @param {string} message */
export function showFailure(message) {
  element("message").textContent = message;
  element("progress").hidden = true;
  element("reload").hidden = false;
  element("splash").hidden = false;
}
