/** Background pictures, as base64. Python knows only their ids. */

import { cutFrom, isCut, wholeOf } from "./cut-picture";
import type { Store, StoredRecord } from "./store";

/** Users' text cannot pass for it: their quotes are escaped. */
const MARK = /(?<="image": "|href="data:image\/png;base64,)@picture:([\w.,~+-]+)(?=")/;
const IMAGE_KEY = /"image"\s*:\s*"(?:data:[\w/\\]+;base64,)?/i;
/** In bytes: no map within the limits has more than this ahead of its picture. */
const FARTHEST_IMAGE = 30_000_000;
const NOT_BASE64 = /[^A-Za-z0-9+/=]/;
const QUOTE = 0x22;
/** Those opened in this visit, of which the last few are enough: only one is previewed at a time. */
const opened = new Map<string, string>();
/** Those that a scene has come to use, until the store has taken them. */
const unstored = new Map<string, string>();
const stored = new Set<string>();
let store: Store | undefined;
let lastCut: { id: string; whole: ImageBitmap } | undefined;

export function keepPicturesIn(where: Store): void {
  store = where;
}

export function hold(base64: string): string {
  const id = `${Date.now()}-${Math.random().toString(36).slice(2, 10)}`;
  holdAs(id, base64);
  return id;
}

export function holdAs(id: string, base64: string): void {
  for (const old of [...opened.keys()].slice(0, -2)) opened.delete(old);
  opened.set(id, base64);
}

/** Its record, if it has still to be stored. From now on it is held until it has been. */
export function unstoredPicture(id: string): StoredRecord | undefined {
  const text = stored.has(id) ? undefined : (unstored.get(id) ?? opened.get(id));
  if (!text) return undefined;
  unstored.set(id, text);
  return { key: `picture/${id}`, head: "", text };
}

export function markStored(id: string): void {
  stored.add(id);
  unstored.delete(id);
}

/** Empty if it is missing. */
export async function base64Of(id: string): Promise<string> {
  if (isToBeCut(id)) return cut(id).then(asPng, () => "");
  return opened.get(id) ?? unstored.get(id) ?? (await store?.text(`picture/${id}`).catch(() => "")) ?? "";
}

export async function load(id: string): Promise<ImageBitmap> {
  return isToBeCut(id) ? createImageBitmap(await cut(id)) : decoded(await base64Of(id));
}

/** The second window is handed its cut ready made. */
const isToBeCut = (id: string) => isCut(id) && !opened.has(id);

/** In the fog of war each move may need a new cut, so the whole picture is kept decoded. */
async function cut(address: string): Promise<HTMLCanvasElement> {
  const id = wholeOf(address);
  if (lastCut?.id !== id) lastCut = { id, whole: await load(id) };
  return cutFrom(lastCut.whole, address);
}

async function asPng(canvas: HTMLCanvasElement): Promise<string> {
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made));
  return blob ? asBase64(blob) : "";
}

async function decoded(base64: string): Promise<ImageBitmap> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return createImageBitmap(new Blob([bytes]));
}

/** A quick test, of its letters and of how PNG, JPEG and WebP begin. */
export const looksLikeAPicture = (base64: string) => /^(iVBOR|\/9j\/|UklGR)/.test(base64) && !NOT_BASE64.test(base64);

export async function isPicture(base64: string): Promise<boolean> {
  const image = NOT_BASE64.test(base64) ? undefined : await decoded(base64).catch(() => undefined);
  image?.close();
  return !!image;
}

/** A JSON file without its `image`, and the id of that picture. */
export function takeOutImage(bytes: Uint8Array): [Uint8Array, string] {
  // One character a byte, so that positions carry over and decoding is left to Python.
  const key = IMAGE_KEY.exec(new TextDecoder("latin1").decode(bytes.subarray(0, FARTHEST_IMAGE)));
  if (!key) return [bytes, ""];
  const start = key.index + key[0].length;
  const end = bytes.indexOf(QUOTE, start);
  if (end < 0) return [bytes.slice(0, start), ""];
  const base64 = unescaped(new TextDecoder().decode(bytes.subarray(start, end)));
  if (!base64 || NOT_BASE64.test(base64)) return [bytes, ""];
  const rest = new Uint8Array(bytes.length - (end - start));
  rest.set(bytes.subarray(0, start));
  rest.set(bytes.subarray(end), start);
  return [rest, hold(base64)];
}

/** Writers of JSON may escape `/` and `+`, or break base64 into lines. */
function unescaped(written: string): string {
  if (!written.includes("\\")) return written;
  try {
    return String(JSON.parse(`"${written}"`)).replace(/\s/g, "");
  } catch {
    return "";
  }
}

/** The text with the image in place of its mark. One that cannot be read is left out, and `onLost` is told. */
export async function withPicture(text: string, onLost: () => void): Promise<string> {
  const [mark, id] = MARK.exec(text) ?? [];
  if (!mark || !id) return text;
  const base64 = await base64Of(id);
  if (await isPicture(base64)) return text.replace(MARK, () => base64);
  onLost();
  return text.replace(MARK, "");
}

export function asBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: () => reject(reader.error) });
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.readAsDataURL(blob);
  });
}
