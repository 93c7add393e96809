/** Records in IndexedDB. `web/page/library.py` decides what they hold. What cannot be written is kept in memory. */

import { type IDBPDatabase, openDB } from "idb";

/** The head is small, and all heads are read together. A text is read when it is wanted. */
export type Put = [key: string, head: string, text: string | null];

const STORES = ["heads", "texts"];
const PLACE = "place/1";
const OPENING_MS = 8000;

/** Anything else in a record is damage, which Python is to report. */
const asText = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

export class Store {
  private database?: IDBPDatabase;
  private readonly unwritten = new Map<string, Put>();
  private readonly deleted = new Set<string>();
  private readonly tabs = unlessDenied(() => new BroadcastChannel("elbowroom"));
  private persistent = false;
  private askedToPersist = false;
  private failing = false;

  /** `onOutcome` hears each write's error, or null. `onNews` is called when another tab may have written. */
  constructor(
    private readonly onOutcome: (error: unknown) => void,
    onNews: () => void,
  ) {
    this.tabs?.addEventListener("message", onNews);
    document.addEventListener("visibilitychange", () => document.hidden || onNews());
  }

  /** Whether closing the page would lose a scene. */
  get atRisk(): boolean {
    return this.failing && [...this.unwritten.values()].some(([, , text]) => text);
  }

  async heads(): Promise<Record<string, string>> {
    const heads: Record<string, string> = {};
    try {
      const [keys, values, texts] = await this.using((database) => {
        const reading = database.transaction(STORES);
        const store = reading.objectStore("heads");
        return Promise.all([store.getAllKeys(), store.getAll(), reading.objectStore("texts").getAllKeys()]);
      });
      for (const key of texts) heads[String(key)] = "";
      for (const [index, key] of keys.entries()) heads[String(key)] = asText(values[index]);
    } catch (error) {
      this.onOutcome(error);
    }
    for (const key of this.deleted) delete heads[key];
    for (const [key, head] of this.unwritten.values()) heads[key] = head;
    return heads;
  }

  async catalog(): Promise<{ heads: Record<string, string>; persistent: boolean }> {
    this.persistent ||= await Promise.resolve()
      .then(() => navigator.storage.persisted())
      .catch(() => false);
    return { heads: await this.heads(), persistent: this.persistent };
  }

  async text(key: string): Promise<string> {
    return this.unwritten.get(key)?.[2] ?? asText(await this.using((database) => database.get("texts", key)));
  }

  /** This tab's own place, or else that of the last one used. */
  place(heads: Record<string, string>): string {
    return unlessDenied(() => sessionStorage.getItem(PLACE)) ?? heads[PLACE] ?? "";
  }

  async write(puts: Put[], deletes: string[] = []): Promise<void> {
    if (!puts.length && !deletes.length) return;
    for (const key of deletes) {
      this.unwritten.delete(key);
      this.deleted.add(key);
    }
    for (const put of puts) {
      this.unwritten.set(put[0], put);
      this.deleted.delete(put[0]);
      if (put[0] === PLACE) unlessDenied(() => sessionStorage.setItem(PLACE, put[1]));
    }
    const batch = [...this.unwritten.values()];
    try {
      // Deleting goes on its own, so that it makes room even when what follows does not fit.
      await Promise.all([deletes.length && this.commit([], deletes), this.commit(batch, [])]);
    } catch (error) {
      this.failing = true;
      this.onOutcome(error);
      return;
    }
    this.failing = false;
    for (const put of batch) if (this.unwritten.get(put[0]) === put) this.unwritten.delete(put[0]);
    this.onOutcome(null);
    if (deletes.length || batch.some(([key]) => key !== PLACE)) this.tabs?.postMessage("written");
    if (batch.some(([, , text]) => text)) this.askToPersist();
  }

  private commit(puts: Put[], deletes: string[]): Promise<unknown> {
    return this.using((database) => {
      const writing = database.transaction(STORES, "readwrite");
      const [heads, texts] = [writing.objectStore("heads"), writing.objectStore("texts")];
      writing.done.catch(() => {});
      const requests = [
        ...deletes.flatMap((key) => [heads.delete(key), texts.delete(key)]),
        ...puts.flatMap(([key, head, text]) => [text === null || texts.put(text, key), heads.put(head, key)]),
      ];
      // Left to itself it would commit in a later task, which a closing page never gets.
      writing.commit();
      return Promise.all([writing.done, ...requests]);
    });
  }

  /** Starts at once if connected. WebKit drops connections in background tabs, so a failure gets a fresh one. */
  private async using<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      if (this.database) return await work(this.database);
    } catch (error) {
      if (error instanceof DOMException && error.name === "QuotaExceededError") throw error;
    }
    const opening = openDB("elbowroom", 1, {
      upgrade: (database) => STORES.map((name) => database.createObjectStore(name)),
      blocking: () => this.database?.close(),
    });
    const tooLong = new Promise<never>((_, reject) => setTimeout(reject, OPENING_MS, new Error("no answer")));
    const database = await Promise.race([opening, tooLong]);
    this.database?.close();
    this.database = database;
    return work(database);
  }

  private askToPersist(): void {
    if (this.askedToPersist || this.persistent) return;
    this.askedToPersist = true;
    navigator.storage?.persist?.().then(
      (granted) => granted && this.tabs?.dispatchEvent(new Event("message")),
      () => {},
    );
  }
}

/** Where storage is denied, even naming `sessionStorage` throws. */
function unlessDenied<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
