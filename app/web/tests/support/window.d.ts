import type { Game, dailies, verify } from "../../assets/wildsum.js";

declare global {
  interface Window {
    wildsum: { game: Game; verify: typeof verify; dailies: typeof dailies };
    setLocked(locked: boolean): void;
    asked: string[];
    calls: RTCPeerConnection[];
    moments: { moved: number[]; woken: number[] };
  }
}
