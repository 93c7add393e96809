/** A mark that is set while the last visit is being restored. If it is found at the next start, that one never ended. */

import { unlessDenied } from "./denied";

const MARK = "elbowroom/starting";
let isMarked = false;

export const isUnfinished = () => typeof unlessDenied(() => localStorage.getItem(MARK)) === "string";

/** Returns the address that the unfinished start had, if there was one. */
export function beginStart(address: string): string | undefined {
  const unfinished = unlessDenied(() => localStorage.getItem(MARK)) ?? undefined;
  unlessDenied(() => localStorage.setItem(MARK, address));
  isMarked = true;
  // A page that can hear itself being closed has not frozen.
  addEventListener("pagehide", finishStart, { once: true });
  return unfinished;
}

export function finishStart(): void {
  if (isMarked) unlessDenied(() => localStorage.removeItem(MARK));
  isMarked = false;
}
