/** Keeps the screen on while the map shows, where the browser allows it. */

import { isEmbedded } from "./dom";

const root = document.documentElement;
let lock: WakeLockSentinel | undefined;

export function keepAwakeOnTheMap(): void {
  if (isEmbedded() || !("wakeLock" in navigator)) return;
  // One at a time, so that a lock granted after the map was left is still released.
  let last = Promise.resolve();
  const check = () => {
    // A refusal, as on a low battery, is no fault: the screen just dims as usual.
    last = last.then(takeOrRelease).catch(() => {});
  };
  new MutationObserver(check).observe(root, { attributeFilter: ["data-screen", "data-ready"] });
  // The browser drops the lock of a hidden page, and may grant one only after a tap.
  document.addEventListener("visibilitychange", check);
  document.addEventListener("pointerup", check, { capture: true });
}

async function takeOrRelease(): Promise<void> {
  const wanted = root.dataset.screen === "map" && "ready" in root.dataset && !document.hidden;
  const held = lock?.released === false;
  if (wanted && !held) lock = await navigator.wakeLock.request("screen");
  if (held && !wanted) await lock?.release();
}
