/** A search's tables refer to each other, and Python's own collector leaves those of many taps standing. */

const CHANGES_A_COLLECTION = 12;
const AFTER_MS = 100;

/** Runs a full collection now and then, just after a change, and so never as part of a tap. */
export class Collector {
  private changes = 0;

  constructor(private readonly collect: () => void) {}

  changed(): void {
    if (++this.changes !== CHANGES_A_COLLECTION) return;
    setTimeout(() => {
      const start = performance.now();
      this.changes = 0;
      this.collect();
      performance.measure("collect", { start });
      performance.clearMeasures("collect");
    }, AFTER_MS);
  }
}
