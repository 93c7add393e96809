/** Which screen was last showing: in this tab, or else in any. It can be read before the first paint. */

import { unlessDenied } from "../denied";
import { SCREENS, type Screen } from "../wire";

const KEY = "elbowroom/screen";
type LastScreen = Screen | "players";

export function lastScreen(): LastScreen | undefined {
  const noted = unlessDenied(() => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
  return noted === "players" ? noted : SCREENS.find((screen) => screen === noted);
}

export function noteScreen(screen: LastScreen): void {
  unlessDenied(() => sessionStorage.setItem(KEY, screen));
  unlessDenied(() => localStorage.setItem(KEY, screen));
}
