/** The picture under the map. */

import { notify } from "../notice";
import { load } from "../pictures";
import type { DrawnBackdrop } from "../wire";
import type { Context } from "./pens";

/** A larger one is scaled down once, so that panning stays smooth. */
const LONGEST_SIDE = 4096;

export class BackdropLayer {
  private id?: string;
  private bitmap?: ImageBitmap;

  constructor(private readonly onLoad: () => void) {}

  /** Returns whether there was one to draw. */
  draw(context: Context, backdrop: DrawnBackdrop | null): boolean {
    if (backdrop?.id !== this.id) {
      this.bitmap?.close();
      [this.id, this.bitmap] = [backdrop?.id, undefined];
      if (backdrop)
        this.fetch(backdrop.id).catch(() =>
          notify({ text: "The map’s picture is damaged or missing, so the scene is shown without it.", bad: true }),
        );
    }
    if (!backdrop || !this.bitmap) return false;
    context.imageSmoothingEnabled = true;
    context.drawImage(this.bitmap, backdrop.left, backdrop.top, backdrop.width, backdrop.height);
    return true;
  }

  private async fetch(id: string): Promise<void> {
    const image = await load(id);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const [resizeWidth, resizeHeight] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const bitmap = await createImageBitmap(image, { resizeWidth, resizeHeight, resizeQuality: "medium" });
    image.close();
    if (id !== this.id) return;
    this.bitmap = bitmap;
    this.onLoad();
  }
}
