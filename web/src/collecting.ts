/** A search's tables refer to each other, and Python's own collector leaves those of many taps standing. */

const AFTER_MS = 200;

/** Runs a full collection soon after the page has changed, and so never as part of a tap. */
export class Collector {
  private timer?: number;

  constructor(private readonly collect: () => void) {}

  changed(): void {
    this.timer ??= window.setTimeout(() => {
      const start = performance.now();
      this.timer = undefined;
      this.collect();
      performance.measure("collect", { start });
      performance.clearMeasures("collect");
    }, AFTER_MS);
  }
}
