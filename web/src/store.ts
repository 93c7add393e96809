/** Records in IndexedDB. `web/page/library/state/records.py` decides what they hold, and keeps what could not be written. */

import { type IDBPDatabase, openDB } from "idb";

/** The head is small, and all heads are read together. A text is read when it is wanted. */
export interface StoredRecord {
  key: string;
  head: string;
  text: string | null;
}

/** A record is deleted only if it still has this head. */
export type Delete = [key: string, head: string];

const STORES = ["heads", "texts"];
const OPENING_MS = 8000;

/** Anything else in a record is damage, which Python is to report. */
const asText = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** Why the store failed, in words. */
export function causeOf(error: unknown): string {
  switch (error instanceof DOMException && error.name) {
    case "QuotaExceededError":
      return "this browser’s storage is full";
    case "VersionError":
      return "a newer Elbowroom has taken over the scenes in this browser, and this older page cannot use them";
    case "TimeoutError":
      return "this browser’s storage does not answer";
    case "SecurityError":
    case "InvalidStateError":
      return "this browser refuses storage";
    default:
      return `this browser’s storage failed (${error instanceof Error ? error.message.replace(/\.$/, "") : error})`;
  }
}

export class Store {
  private database?: IDBPDatabase;
  private opening?: Promise<IDBPDatabase>;
  /** For each key, the head of the last write asked for. */
  private readonly latest = new Map<string, string>();

  async heads(): Promise<Record<string, string>> {
    const [keys, values, texts] = await this.using((database) => {
      const reading = database.transaction(STORES);
      const store = reading.objectStore("heads");
      return Promise.all([store.getAllKeys(), store.getAll(), reading.objectStore("texts").getAllKeys()]);
    });
    const heads: Record<string, string> = {};
    for (const key of texts) heads[String(key)] = "";
    for (const [index, key] of keys.entries()) heads[String(key)] = asText(values[index]);
    return heads;
  }

  async record(key: string): Promise<StoredRecord | undefined> {
    const [head, text] = await this.using((database) => {
      const reading = database.transaction(STORES);
      return Promise.all([reading.objectStore("heads").get(key), reading.objectStore("texts").get(key)]);
    });
    if (head === undefined && text === undefined) return undefined;
    return { key, head: asText(head), text: text === undefined ? null : asText(text) };
  }

  async text(key: string): Promise<string> {
    return (await this.record(key))?.text ?? "";
  }

  /** One transaction: all of it happens, or none. */
  commit(puts: StoredRecord[], deletes: Delete[] = []): Promise<void> {
    for (const { key, head } of puts) this.latest.set(key, head);
    return this.using(async (database) => {
      // A second try must not land on top of a later write.
      if (puts.some(({ key, head }) => this.latest.get(key) !== head)) throw new Superseded();
      const writing = database.transaction(STORES, "readwrite");
      const [heads, texts] = [writing.objectStore("heads"), writing.objectStore("texts")];
      const requests: Promise<unknown>[] = [writing.done];
      try {
        for (const { key, head, text } of puts) {
          if (text !== null) requests.push(texts.put(text, key));
          requests.push(heads.put(head, key));
        }
      } catch (error) {
        writing.abort();
        await Promise.allSettled(requests);
        throw error;
      }
      const remove = async ([key, head]: Delete) =>
        asText(await heads.get(key)) === head && Promise.all([heads.delete(key), texts.delete(key)]);
      // Left to itself it would commit in a later task, which a closing page never gets.
      if (!deletes.length) writing.commit();
      await Promise.all([...requests, ...deletes.map(remove)]);
    });
  }

  /** Starts at once if connected. WebKit drops connections in background tabs, so a failure gets a fresh one. */
  private async using<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const known = this.database;
    try {
      if (known) return await work(known);
    } catch (error) {
      if (error instanceof DOMException && error.name === "QuotaExceededError") throw error;
      if (this.database === known) this.database = undefined;
      known?.close();
    }
    this.opening ??= this.open().finally(() => {
      this.opening = undefined;
    });
    return work(await this.opening);
  }

  private async open(): Promise<IDBPDatabase> {
    const opening = openDB("elbowroom", 1, {
      upgrade: (database) => STORES.map((name) => database.createObjectStore(name)),
      blocking: (_, __, event) => (event.target as IDBDatabase).close(),
    });
    const tooLong = new Promise<never>((_, reject) =>
      setTimeout(reject, OPENING_MS, new DOMException("", "TimeoutError")),
    );
    this.database = await Promise.race([opening, tooLong]);
    return this.database;
  }
}

/** A write that was given up, because a later one to the same key is on its way. */
export class Superseded extends Error {}
