// Keeps one entry of the browser's history for each screen or dialog over home, so that Back closes one.

/** @typedef {{ back(): void, join(link: string): void }} Screens */

export class Trail {
  /** @type {number} the entry that the browser is on, with home as 0 */
  #at = history.state?.depth ?? 0;
  /** The last entry that is known to exist. */
  #last = this.#at;
  /** Whether a move of our own to `#at` is under way. */
  #moving = false;
  /** Whether a link came during that move, which may still land and is not the player's Back. */
  #overtaken = false;
  /** Chrome's Back skips all of a page's entries if it adds one after Back with no tap between. */
  #mayAdd = true;
  /** @type {{ depth: number, address: string } | undefined} where the game is, unless that is about to change */
  #wanted;
  /** The address that was last written. */
  #written = location.href;

  /** @param {Screens} screens */
  constructor(screens) {
    this.#write("replaceState", location.href);
    window.addEventListener("popstate", () => this.#arrive(screens));
    for (const gesture of ["pointerup", "keydown"]) window.addEventListener(gesture, () => (this.#mayAdd = true), true);
  }

  /**
   * @param {number} depth
   * @param {string} address
   */
  show(depth, address) {
    this.#wanted = { depth, address };
    this.#catchUp();
  }

  /** @param {Screens} screens */
  #arrive(screens) {
    const [from, moving, overtaken] = [this.#at, this.#moving, this.#overtaken];
    this.#moving = false;
    this.#overtaken = moving && !history.state;
    if (!history.state) {
      // A link that differs only after the # makes an entry, unless it is the very same.
      if (location.href !== this.#written) this.#last = ++this.#at;
      this.#write("replaceState", location.href);
      this.#wanted = undefined;
      return screens.join(location.href);
    }
    this.#at = history.state.depth;
    this.#last = Math.max(this.#last, this.#at);
    if (overtaken || (moving && this.#at === from)) return this.#catchUp();
    this.#wanted = undefined;
    this.#mayAdd = false;
    if (this.#at > from) screens.join(location.href === this.#written ? "" : location.href);
    for (let steps = from - this.#at; steps > 0; steps--) screens.back();
  }

  #catchUp() {
    if (this.#moving || !this.#wanted) return;
    const { depth, address } = this.#wanted;
    const existing = depth < this.#at ? depth : this.#mayAdd ? this.#at : Math.min(depth, this.#last);
    if (existing !== this.#at) {
      history.go(existing - this.#at);
      [this.#at, this.#moving] = [existing, true];
      return;
    }
    // The page was opened by a link, and the entry under that screen is home's.
    if (this.#at === 0 && depth > 0 && this.#mayAdd) this.#write("replaceState", new URL(".", address).href);
    while (this.#at < depth && this.#mayAdd) {
      this.#last = ++this.#at;
      this.#write("pushState", address);
    }
    if (address !== this.#written || location.href !== address) this.#write("replaceState", address);
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {string} address
   */
  #write(how, address) {
    this.#written = address;
    try {
      history[how]({ depth: this.#at }, "", address);
    } catch {
      // Safari allows only so many in a few seconds, and an entry that was not added must not be counted.
      if (how === "pushState") [this.#last, this.#mayAdd] = [--this.#at, false];
    }
  }
}
