/** The whole store as one file: a zip of each record's text, with their heads in a manifest. */

import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import type { Put, Store } from "./store";

const MANIFEST = "elbowroom-backup.json";
const VERSION = 1;
const LARGEST_UNPACKED_MB = 1000;

const hasText = (key: string) => /^(scene|picture)\//.test(key);

export async function isZip(file: Blob): Promise<boolean> {
  return (await file.slice(0, 4).text()) === "PK\x03\x04";
}

export async function backUp(store: Store): Promise<Blob> {
  const heads = await store.heads();
  const files: Zippable = { [MANIFEST]: strToU8(JSON.stringify({ version: VERSION, heads })) };
  for (const key of Object.keys(heads).filter(hasText)) files[`${key}.json`] = strToU8(await store.text(key));
  // With a zip's own type or ending, Safari would unpack it on arrival.
  return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: "application/octet-stream" });
}

/** Adds what the store lacks, and replaces nothing. Returns how many scenes gained a version. */
export async function restore(store: Store, file: Blob): Promise<number> {
  const [files, heads] = unpacked(new Uint8Array(await file.arrayBuffer()));
  const here = await store.heads();
  const puts: Put[] = [];
  for (const [original, head] of Object.entries(heads)) {
    const packed = files[`${original}.json`];
    const text = packed ? strFromU8(packed) : null;
    let key = original;
    // A record of the same name may have been carried on with, or damaged, since. Then both are kept.
    while (text !== null && key in here && (here[key] !== head || (await store.text(key)) !== text)) key += "r";
    if (!(key in here)) puts.push([key, String(head), text]);
  }
  await store.write(puts);
  const scenes = puts.map(([key]) => key.split("/")).filter(([kind, id]) => kind === "scene" && id !== "party");
  return new Set(scenes.map(([, id]) => id)).size;
}

function unpacked(bytes: Uint8Array): [Record<string, Uint8Array>, Record<string, unknown>] {
  let [size, manifest] = [0, undefined as { version?: number; heads?: Record<string, unknown> } | undefined];
  let files: Record<string, Uint8Array>;
  try {
    unzipSync(bytes, {
      filter: ({ originalSize }) => {
        size += originalSize;
        return false;
      },
    });
    files = size > LARGEST_UNPACKED_MB * 1e6 ? {} : unzipSync(bytes);
    manifest = files[MANIFEST] && JSON.parse(strFromU8(files[MANIFEST]));
  } catch {
    throw new Error("it is damaged or cut off");
  }
  if (size > LARGEST_UNPACKED_MB * 1e6) throw new Error(`it unpacks past the limit of ${LARGEST_UNPACKED_MB} MB`);
  if (!manifest?.heads) throw new Error("this zip is not an Elbowroom backup");
  if (manifest.version !== VERSION) throw new Error("it is from a newer Elbowroom");
  return [files, manifest.heads];
}
