// What phones and plain http:// need beyond the canvas.

export function hasWebGl() {
  const probe = document.createElement("canvas");
  const context = probe.getContext("webgl2") ?? probe.getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Keeps the game above the on-screen keyboard, which on iOS covers the page and does not resize it. */
export function avoidKeyboard() {
  const visible = window.visualViewport;
  if (!visible) return;
  const fit = () => {
    const covered = visible.scale < 1.01 && visible.height < window.innerHeight - 1;
    document.body.style.top = covered ? `${visible.offsetTop}px` : "";
    document.body.style.height = covered ? `${visible.height}px` : "";
  };
  visible.addEventListener("resize", fit);
  visible.addEventListener("scroll", fit);
}

/**
 * Has eframe size the canvas in the display's own pixels. Safari does not report those, and an
 * emulated density, as in a browser's phone mode, reports them unscaled.
 */
export function countDevicePixels() {
  if (!("ResizeObserverSize" in window)) return;
  const name = "devicePixelContentBoxSize";
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const { left, right, top, bottom } = this.target.getBoundingClientRect();
      const snap = (/** @type {number} */ edge) => Math.round(edge * devicePixelRatio);
      const size = { inlineSize: snap(right) - snap(left), blockSize: snap(bottom) - snap(top) };
      const exact = reported?.call(this);
      return exact && Math.abs(exact[0].inlineSize - size.inlineSize) <= 1 ? exact : [Object.setPrototypeOf(size, ResizeObserverSize.prototype)];
    },
  });
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * Keeps the display on, or lets it sleep again.
 * @param {boolean} awake
 */
export function stayAwake(awake) {
  if (awake) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** Asks the browser not to clear the profile when space is short, or after a week with no visit. */
export function keepStorage() {
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Only iOS has this flag, and only there does an installed app have storage of its own. */
export const isOnHomeScreen = () => Reflect.get(navigator, "standalone") === true;

export const isTouched = () => matchMedia("(pointer: coarse)").matches;

/** With a mouse, people expect the clipboard, even where there is a sheet. */
export const hasShareSheet = () => "share" in navigator && isTouched();

/**
 * Says whether it had to copy the text instead.
 * @param {string} text
 */
export async function shareOrCopy(text) {
  try {
    await navigator.share({ text });
    return false;
  } catch (error) {
    // The player closed the sheet, or tapped twice.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return false;
    copy(text);
    return true;
  }
}

/** @param {string} text */
export function copy(text) {
  // A page on plain http:// has no clipboard object, only the old command.
  if (navigator.clipboard) {
    navigator.clipboard.writeText(text).catch(() => copyByCommand(text));
  } else {
    copyByCommand(text);
  }
}

/** @param {string} text */
function copyByCommand(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position: absolute; top: 0; opacity: 0";
  // The game listens for this event too, and would cancel it.
  field.addEventListener("copy", (event) => event.stopPropagation());
  document.body.append(field);
  field.select();
  document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
}

/**
 * Colours the browser's bars and the edges around a notch like the game.
 * @param {string} colour
 */
export function tint(colour) {
  document.documentElement.style.background = document.body.style.background = colour;
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    meta.setAttribute("content", colour);
  }
}
