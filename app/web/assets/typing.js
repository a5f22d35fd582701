// The real input that lies over the game's text field, for a phone's keyboard, pasting and IMEs.

/**
 * What app/src/web/typing.rs sends. Edges are left, top, right and bottom, in the canvas's CSS pixels.
 * @typedef {{ text: string | null, label: string, hint: string, password: boolean, prose: boolean, limit: number,
 *   edges: number[], clip: number[], textSize: number, indent: number, ink: string, paper: string }} Field
 */

/** iOS zooms in on an input with smaller text. */
const LEAST_TEXT_PX = 16;
/** The code of a key that an IME has taken. Safari sends it after the composition has ended. */
const IME_KEY = 229;

export class Input {
  #input;
  #canvas;
  #composing = false;
  /** Whether the touch that is under way opened the field. */
  #justOpened = false;

  /**
   * @param {HTMLInputElement} input
   * @param {HTMLCanvasElement} canvas
   * @param {() => import("./wildsum.js").Game | undefined} game
   */
  constructor(input, canvas, game) {
    this.#input = input;
    this.#canvas = canvas;
    // Moving the focus in the middle of a frame can end a composition.
    const changed = () => queueMicrotask(() => game()?.typing("", false));
    input.addEventListener("input", changed);
    input.addEventListener("compositionstart", () => (this.#composing = true));
    input.addEventListener("compositionend", () => {
      this.#composing = false;
      changed();
    });
    input.addEventListener("keydown", (event) => {
      const forGame = ["Enter", "Escape", "Tab"].includes(event.key) || (event.key === "Backspace" && !input.value);
      if (!forGame || event.keyCode === IME_KEY || (event.isComposing && event.key !== "Enter")) return;
      event.preventDefault();
      game()?.typing(event.key, event.shiftKey);
    });
    // The game listens for these on the document, and would cancel them.
    for (const kind of ["copy", "cut", "paste"]) input.addEventListener(kind, (event) => event.stopPropagation());
    // The keyboard's own Done button gives the focus to nothing.
    input.addEventListener("blur", () => setTimeout(() => document.activeElement === document.body && game()?.stopTyping()));
    input.addEventListener("wheel", (event) => canvas.dispatchEvent(new WheelEvent("wheel", event)), { passive: true });

    // iOS raises its keyboard only for a focus that is given as the touch ends.
    canvas.addEventListener("touchstart", () => (this.#justOpened = false), { passive: true });
    canvas.addEventListener("touchend", () => {
      if (input.hidden || !this.#justOpened) return;
      input.blur();
      input.focus({ preventScroll: true });
    });
  }

  text() {
    return this.#input.value;
  }

  /** @param {Field | undefined} field */
  show(field) {
    const [input, canvas] = [this.#input, this.#canvas];
    if (!field) {
      // A screen reader may have gone on to another control.
      if (!document.activeElement?.closest("#mirror")) canvas.focus();
      input.hidden = true;
      input.value = "";
      return;
    }
    const [left, top, right, bottom] = field.edges;
    Object.assign(input.style, {
      left: `${canvas.offsetLeft + left}px`,
      top: `${canvas.offsetTop + top}px`,
      width: `${right - left}px`,
      height: `${bottom - top}px`,
      clipPath: `inset(${field.clip[1] - top}px 0 ${bottom - field.clip[3]}px)`,
      padding: `0 ${field.indent}px`,
      fontSize: `${Math.max(field.textSize, LEAST_TEXT_PX)}px`,
      color: field.ink,
      background: field.paper,
    });
    const attributes = {
      type: field.password ? "password" : "text",
      placeholder: field.hint,
      maxlength: `${field.limit}`,
      "aria-label": field.label,
      autocapitalize: field.prose ? "sentences" : "off",
      autocorrect: field.prose ? "on" : "off",
      spellcheck: `${field.prose}`,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (input.getAttribute(name) !== value) input.setAttribute(name, value);
    }
    // Spelling out a word in an IME may pass the limit for a while.
    const cutShort = this.#composing && field.text && input.value.startsWith(field.text);
    if (field.text !== null && !cutShort) input.value = field.text;
    if (input.hidden || document.activeElement === canvas) {
      input.hidden = false;
      input.focus({ preventScroll: true });
      this.#justOpened = true;
    }
  }
}
