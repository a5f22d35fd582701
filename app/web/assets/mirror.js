// An unseen copy of the canvas's widgets, through which a screen reader reads and presses them.

/** @typedef {import("./wildsum.js").Widget} Widget */

/** Cards in flight change every frame, and nobody reads that fast. */
const EVERY_MS = 150;
const LINES_OF_NEWS = 12;
const TAGS = { button: "button", checkbox: "button", radio: "button", slider: "input", textbox: "div", img: "div", text: "p" };

/**
 * @param {Element} element
 * @param {Record<string, string | number | boolean | null>} attributes
 */
function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

export class Mirror {
  #root;
  #news;
  #game;
  /** @type {Map<string, { element: HTMLElement, widget: Widget }>} */
  #shown = new Map();
  #due = false;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} news a live region
   * @param {() => import("./wildsum.js").Game | undefined} game
   */
  constructor(root, news, game) {
    this.#root = root;
    this.#news = news;
    this.#game = game;
  }

  /** Follows the canvas soon, since the game takes no calls in the middle of a frame. */
  drawn() {
    if (this.#due) return;
    this.#due = true;
    setTimeout(() => {
      this.#due = false;
      this.#follow(JSON.parse(this.#game()?.widgets() ?? "[]"));
    }, EVERY_MS);
  }

  /** @param {Widget[]} all */
  #follow(all) {
    // The page's real input stands in for the field that has the focus.
    const widgets = all.filter((it) => it.label && !it.covered && !(it.focused && it.role === "textbox"));
    const hadFocus = this.#root.contains(document.activeElement);
    const before = this.#shown;
    this.#shown = new Map();
    for (const widget of widgets) {
      const key = `${widget.role} ${widget.id}`;
      const old = before.get(key);
      before.delete(key);
      const element = old?.element ?? this.#create(widget);
      this.#shown.set(key, { element, widget });
      this.#dress(element, widget);
      // The keyboard's focus moves inside the canvas, where a screen reader cannot follow it.
      const reached = widget.focused && !old?.widget.focused;
      if (reached || (widget.live && widget.label !== old?.widget.label)) this.#announce(widget.label);
    }
    for (const { element } of before.values()) element.remove();
    // Only what is out of order is moved, since moving an element loses a reader's place.
    let next = this.#root.firstElementChild;
    for (const { element } of this.#shown.values()) {
      if (element === next) next = element.nextElementSibling;
      else this.#root.insertBefore(element, next);
    }
    update(this.#root, { role: all.some((it) => it.covered) ? "dialog" : "main" });
    if (hadFocus && document.activeElement === document.body) this.#root.focus({ preventScroll: true });
  }

  /** @param {Widget} widget */
  #create({ id, role }) {
    const element = document.createElement(TAGS[role]);
    const act = (/** @type {Parameters<import("./wildsum.js").Game["act"]>[1]} */ action) => this.#game()?.act(id, action);
    if (role === "text" || role === "img") return element;
    // Tab belongs to the canvas, which shows where it is.
    element.tabIndex = -1;
    element.addEventListener("focus", () => act(role === "textbox" ? "focus" : "show"));
    if (element instanceof HTMLInputElement) {
      Object.assign(element, { type: "range", step: "any" });
      element.addEventListener("input", () => act(element.valueAsNumber > Number(element.defaultValue) ? "more" : "less"));
    } else {
      element.addEventListener("click", () => act(role === "textbox" ? "focus" : "click"));
    }
    return element;
  }

  /**
   * @param {HTMLElement} element
   * @param {Widget} widget
   */
  #dress(element, { label, value, role, enabled, checked, range, x, y, width, height }) {
    const words = role === "text" ? label : role === "textbox" ? (value ?? "") : "";
    if (element.textContent !== words) element.textContent = words;
    const isChoice = role === "checkbox" || role === "radio";
    update(element, {
      role: role === "text" ? null : role,
      "aria-label": role === "text" ? null : label,
      "aria-disabled": enabled ? null : true,
      "aria-checked": isChoice ? checked : null,
      "aria-pressed": isChoice ? null : checked,
      style: `left:${x | 0}px;top:${y | 0}px;width:${width | 0}px;height:${height | 0}px`,
    });
    if (range && element instanceof HTMLInputElement) {
      update(element, { min: range[0], value: range[1], max: range[2] });
      element.valueAsNumber = range[1];
    }
  }

  /** @param {string} words */
  #announce(words) {
    this.#news.append(Object.assign(document.createElement("p"), { textContent: words }));
    if (this.#news.childElementCount > LINES_OF_NEWS) this.#news.firstElementChild?.remove();
  }
}
