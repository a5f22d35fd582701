// What app/src/web exports. The script itself comes from wasm-bindgen, in `cargo xtask web`.

export default function init(options: { module_or_path: Response }): Promise<unknown>;

export interface Page {
  copy(text: string): void;
  crashed(message: string): void;
  painted(background: string): void;
}

export class Game {
  static start(canvas: HTMLCanvasElement, node: string, invite: string, page: Page): Promise<Game>;
  join(invite: string): void;
  setHidden(hidden: boolean): void;
  isAtHome(): boolean;
  player(): string;
  widgets(): string;
}

export function verify(record: Uint8Array): string;
export function dailies(first: string, days: number): string;
