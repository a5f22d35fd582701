// What app/src/web exports. The script itself comes from wasm-bindgen, in `cargo xtask web`.

export default function init(options: { module_or_path: Response }): Promise<unknown>;

/** These are called in the middle of a frame, where the game takes no calls and nothing may throw. */
export interface Page {
  /** The page's address, up to its last slash. */
  readonly folder: string;
  /** Whether a node serves the page, and not a static host. */
  readonly isOnNode: boolean;
  readonly defaultNodes: string;
  copy(text: string): void;
  crashed(message: string): void;
  /** After the first frame, and whenever the background changes. */
  painted(background: string): void;
  /** A table or a request has news. */
  woken(): void;
  /** After each frame. */
  drawn(): void;
  /** At the start, and whenever the player's choice changes. With no tag, the browser's own. */
  chooseLanguage(tag?: string): void;
  /** After each frame: how many screens and dialogs are over home, and the address of the topmost. */
  showPlace(depth: number, address: string): void;
  /** After each frame. */
  stayAwake(awake: boolean): void;
  keepStorage(): void;
  isTouched(): boolean;
  isOnHomeScreen(): boolean;
  /** After each frame in which a text field has the focus, and with nothing once it has lost it. */
  showField(json?: string): void;
  typed(): string;
  showHeadline(title: string): void;
  notify(title: string, news: string): void;
  buzz(): void;
  hasNotifications(): boolean;
  askForNotifications(): void;
  hasShareSheet(): boolean;
  openShareSheet(text: string, copied: string): void;
}

/** One of `Game.widgets()`, placed in the canvas's CSS pixels. */
export interface Widget {
  id: string;
  label: string;
  value: string | null;
  role: "button" | "checkbox" | "radio" | "slider" | "textbox" | "img" | "text";
  enabled: boolean;
  checked: boolean | null;
  /** A slider's least, present and greatest value. */
  range: [number, number, number] | null;
  /** Its label is to be spoken whenever it changes. */
  live: boolean;
  focused: boolean;
  /** It lies under a dialog. */
  covered: boolean;
  /** By `Date.now()`. A control that has only just come takes no tap until then. */
  steadyAt: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export class Game {
  static start(canvas: HTMLCanvasElement, link: string, page: Page): Promise<Game>;
  join(link: string): void;
  back(): void;
  attend(): void;
  setHidden(hidden: boolean): void;
  typing(key: string, shift: boolean): void;
  stopTyping(): void;
  toast(words: string): void;
  notificationsRefused(): void;
  frames(): number;
  isAtHome(): boolean;
  player(): string;
  widgets(): string;
  act(id: string, action: "click" | "focus" | "show" | "more" | "less"): void;
  languageSettled(came: boolean): void;
}

export function speak(tag: string, source: string): void;
export function verify(record: Uint8Array): string;
export function dailies(first: string, days: number): string;
