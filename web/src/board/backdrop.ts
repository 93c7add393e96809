/** The picture under the map. */

import { isCut, wholeOf } from "../cut-picture";
import { notify } from "../notice";
import { load } from "../pictures";
import type { DrawnBackdrop } from "../wire";
import type { Context } from "./pens";

/** A larger one is scaled down once, so that panning stays smooth. */
const LONGEST_SIDE = 4096;

export class BackdropLayer {
  private id?: string;
  private loaded?: DrawnBackdrop & { bitmap: ImageBitmap };

  constructor(private readonly onLoad: () => void) {}

  /** Returns whether there was one to draw. */
  draw(context: Context, backdrop: DrawnBackdrop | null): boolean {
    if (backdrop?.id !== this.id) {
      // The players' last cut stays until the next is ready, or the picture would blink at each move.
      const old = this.loaded?.id;
      if (!(old && backdrop && isCut(old) && wholeOf(old) === wholeOf(backdrop.id))) this.keep(undefined);
      this.id = backdrop?.id;
      if (backdrop)
        this.fetch(backdrop).catch(() =>
          notify({ text: "The map’s picture is damaged or missing, so the scene is shown without it.", bad: true }),
        );
    }
    if (!backdrop || !this.loaded) return false;
    const { left, top, width, height } = this.loaded.id === backdrop.id ? backdrop : this.loaded;
    context.imageSmoothingEnabled = true;
    context.drawImage(this.loaded.bitmap, left, top, width, height);
    return true;
  }

  private keep(loaded: typeof this.loaded): void {
    this.loaded?.bitmap.close();
    this.loaded = loaded;
  }

  private async fetch(backdrop: DrawnBackdrop): Promise<void> {
    const image = await load(backdrop.id);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const [resizeWidth, resizeHeight] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const bitmap = await createImageBitmap(image, { resizeWidth, resizeHeight, resizeQuality: "medium" });
    image.close();
    if (backdrop.id !== this.id) return bitmap.close();
    this.keep({ ...backdrop, bitmap });
    this.onLoad();
  }
}
