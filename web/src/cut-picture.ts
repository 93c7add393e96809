/** The players' picture: a copy that has the pixels of the squares they know, and no others. */

/** Safari draws no larger canvas. */
const MOST_PIXELS = 16_000_000;

/** `picture_address` in `page/ui/pictures.py` writes the address of a cut, which begins with the whole picture's id. */
export const isCut = (address: string) => address.includes("~");
export const wholeOf = (address: string) => address.replace(/~.*/, "");

export function cutFrom(whole: ImageBitmap, address: string): HTMLCanvasElement {
  const [, placing = "", squares = ""] = address.split("~");
  const [left = 0, top = 0, width = 1, height = 1, columns = 1, rows = 1] = placing.split(",").map(Number);
  const most = Math.floor(Math.sqrt(MOST_PIXELS / (columns * rows)));
  const side = Math.max(1, Math.min(Math.round(whole.width / width), most));
  const canvas = Object.assign(document.createElement("canvas"), { width: columns * side, height: rows * side });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // Smoothing would blend the pixels of an unknown square into those of its known neighbour.
  context.imageSmoothingEnabled = false;
  context.drawImage(whole, left * side, top * side, width * side, height * side);
  const masks = squares.split(",");
  for (let row = 0; row < rows; row++) {
    const known = [...BigInt(`0x${masks[row] || 0}`).toString(2)].reverse().join("");
    for (const { index, 0: run } of known.padEnd(columns, "0").matchAll(/0+/g))
      context.clearRect(index * side, row * side, run.length * side, side);
  }
  return canvas;
}
