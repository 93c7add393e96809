/**
 * The whole store as one file: a zip of each record's text, with their heads in a manifest.
 * Both ways it goes a record at a time, so that neither memory nor the wait between frames grows with the library.
 */

import type { FileEntry } from "@zip.js/zip.js";
import { isPicture, looksLikeAPicture } from "./pictures";
import { causeOf, type Store, type StoredRecord } from "./store";

const MANIFEST = "elbowroom-backup.json";
const VERSION = 1;
const LARGEST_RECORD_MB = 200;
const PART_BYTES = 4_000_000;
const FIRST_NAME_AT = 30;

/** Hears the share that is done, and answers whether to go on. */
export type Progress = (done: number) => boolean;

/** `stopped` is why it did not get to the end, or empty. */
export interface Restored {
  keys: string[];
  unreadable: number;
  stopped: string;
}

const hasText = (key: string) => /^(scene|picture)\//.test(key);

/** A zip that ends by listing the manifest or, if it is cut off, starts with one of our records. */
export async function isBackup(file: Blob): Promise<boolean> {
  if ((await file.slice(0, 4).text()) !== "PK\x03\x04") return false;
  const firstName = await file.slice(FIRST_NAME_AT, FIRST_NAME_AT + MANIFEST.length).text();
  return hasText(firstName) || firstName === MANIFEST || (await file.slice(-PART_BYTES).text()).includes(MANIFEST);
}

/** `unwritten` are the records that the store has refused. Returns no file if it was cancelled. */
export async function backUp(
  store: Store,
  unwritten: StoredRecord[],
  progress: Progress,
): Promise<{ file?: Blob; unreadable: number }> {
  const { ZipWriter, TextReader } = await import("./zip");
  const inMemory = new Map(unwritten.map((record) => [record.key, record]));
  const stored = await store.heads().catch((error) => (inMemory.size ? undefined : Promise.reject(error)));
  const keys = [...new Set([...Object.keys(stored ?? {}), ...inMemory.keys()])];
  const [file, heads] = [new GrowingFile(), {} as Record<string, string>];
  const zip = new ZipWriter(new WritableStream({ write: (chunk) => file.append(chunk) }));
  let unreadable = 0;
  for (const [index, key] of keys.entries()) {
    if (!progress(index / keys.length)) return { unreadable };
    const record = inMemory.get(key) ?? (await store.record(key).catch(() => void unreadable++));
    if (!record) continue;
    heads[key] = record.head;
    // A picture is compressed already, and squeezing its base64 would take most of the time.
    const options = key.startsWith("picture/") ? { level: 0 } : {};
    if (key.startsWith("picture/") && !looksLikeAPicture(record.text ?? "")) unreadable++;
    if (hasText(key)) await zip.add(`${key}.json`, new TextReader(record.text ?? ""), options);
  }
  await zip.add(MANIFEST, new TextReader(JSON.stringify({ version: VERSION, heads })));
  await zip.close();
  return { file: file.whole(), unreadable };
}

/** Hands its bytes to the browser as they come, which may keep them on disk. */
class GrowingFile {
  private readonly parts: Blob[] = [];
  private chunks: Uint8Array<ArrayBuffer>[] = [];
  private size = 0;

  append(chunk: Uint8Array<ArrayBuffer>): void {
    this.chunks.push(chunk);
    this.size += chunk.length;
    if (this.size < PART_BYTES) return;
    this.parts.push(new Blob(this.chunks));
    [this.chunks, this.size] = [[], 0];
  }

  whole(): Blob {
    // With a zip's own type or ending, Safari would unpack it on arrival.
    return new Blob([...this.parts, ...this.chunks], { type: "application/octet-stream" });
  }
}

export interface Backup {
  heads: Record<string, unknown>;
  text(key: string): Promise<string | null>;
}

/** Reads only its list of contents. Throws if that cannot be used. */
export async function openBackup(file: Blob): Promise<Backup> {
  const { ZipReader, BlobReader, TextWriter } = await import("./zip");
  const damaged = () => Promise.reject(new Error("it is damaged or cut off"));
  const entries = await new ZipReader(new BlobReader(file), { checkSignature: true }).getEntries().catch(damaged);
  if (entries.some((entry) => entry.uncompressedSize > LARGEST_RECORD_MB * 1e6))
    throw new Error(`a file in it unpacks past the limit of ${LARGEST_RECORD_MB} MB`);
  const named = new Map(entries.map((entry) => [entry.filename, entry as FileEntry]));
  const read = async (name: string) => (await named.get(name)?.getData(new TextWriter())) ?? null;
  const manifest = await read(MANIFEST)
    .then((text) => JSON.parse(text ?? "null"))
    .catch(damaged);
  if (!manifest?.heads) throw new Error("this zip is not an Elbowroom backup");
  if (manifest.version !== VERSION) throw new Error("it is from a newer Elbowroom");
  return { heads: manifest.heads, text: (key) => read(`${key}.json`) };
}

/** Adds what the store lacks. It replaces nothing but a picture that is damaged. */
export async function restore(store: Store, backup: Backup, progress: Progress): Promise<Restored> {
  const restored: Restored = { keys: [], unreadable: 0, stopped: "" };
  // Each picture comes just before the first scene that has it, so that a restore that stops leaves whole scenes.
  const withItsPicture = (key: string) => [
    `picture/${/"picture": "([\w-]+)"/.exec(String(backup.heads[key]))?.[1]}`,
    key,
  ];
  const scenes = Object.keys(backup.heads).filter((key) => !key.startsWith("picture/"));
  const keys = [...new Set([...scenes.flatMap(withItsPicture), ...Object.keys(backup.heads)])].filter(
    (key) => key in backup.heads,
  );
  try {
    for (const [index, key] of keys.entries()) {
      if (!progress(index / keys.length)) return { ...restored, stopped: "it was cancelled" };
      const text = await backup.text(key).catch(() => void restored.unreadable++);
      const record = text !== undefined && (await placeFor(store, { key, head: String(backup.heads[key]), text }));
      if (!record) continue;
      await store.commit([record]);
      restored.keys.push(record.key);
    }
  } catch (error) {
    restored.stopped = causeOf(error);
  }
  return restored;
}

/** The record under the key that it should have here, or nothing if it is not needed. */
async function placeFor(store: Store, record: StoredRecord): Promise<StoredRecord | undefined> {
  const here = await store.record(record.key);
  if (!here) return record;
  if (record.text === null || (here.head === record.head && here.text === record.text)) return undefined;
  if (record.key.startsWith("picture/"))
    return !(await isPicture(here.text ?? "")) && (await isPicture(record.text)) ? record : undefined;
  // A version of the same name has been carried on with, or damaged, since. Both are kept.
  return placeFor(store, { ...record, key: `${record.key}r` });
}
