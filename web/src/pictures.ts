/** Background pictures, as base64. Python knows only their ids. */

import type { Store } from "./store";

const MARK = /@picture:([\w-]+)(?=")/g;
const IMAGE_KEY = /"image"\s*:\s*"(?:data:[\w/\\]+;base64,)?/i;
/** In bytes: no map within the limits has more than this ahead of its picture. */
const FARTHEST_IMAGE = 30_000_000;
const QUOTE = 0x22;
/** Those opened in this visit, of which the last few are enough: only one is previewed at a time. */
const opened = new Map<string, string>();
const kept = new Set<string>();
let store: Store | undefined;

export function keepPicturesIn(where: Store): void {
  store = where;
}

export function hold(base64: string): string {
  const id = `${Date.now()}-${Math.random().toString(36).slice(2, 10)}`;
  for (const old of [...opened.keys()].slice(0, -2)) opened.delete(old);
  opened.set(id, base64);
  return id;
}

/** Stores it, once the open scene has come to use it. */
export function keep(id: string): void {
  const base64 = opened.get(id);
  if (!base64 || kept.has(id)) return;
  kept.add(id);
  void store?.write([[`picture/${id}`, "", base64]]);
}

async function base64Of(id: string): Promise<string> {
  return opened.get(id) ?? (await store?.text(`picture/${id}`).catch(() => "")) ?? "";
}

export async function load(id: string): Promise<ImageBitmap> {
  const binary = atob(await base64Of(id));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return createImageBitmap(new Blob([bytes]));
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
  if (!base64 || /[^A-Za-z0-9+/=]/.test(base64)) return [bytes, ""];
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

export async function withPictures(text: string): Promise<string> {
  const ids = [...new Set([...text.matchAll(MARK)].map(([, id = ""]) => id))];
  const images = new Map(await Promise.all(ids.map(async (id) => [id, await base64Of(id)] as const)));
  return text.replace(MARK, (_, id) => images.get(id) ?? "");
}

export function asBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: () => reject(reader.error) });
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.readAsDataURL(blob);
  });
}
