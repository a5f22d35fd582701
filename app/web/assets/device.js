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
