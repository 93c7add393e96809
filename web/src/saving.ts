/** Carries out the transactions of `web/page/library/state/records.py`, and tells Python, the user and other tabs how each ended. */

import { rememberScene, storeOutcome } from "./alarm";
import { unlessDenied } from "./denied";
import { markStored, unstoredPicture } from "./pictures";
import { type Store, Superseded } from "./store";
import type { Catalog, Settled, Transaction } from "./wire";

export type Settle = (ticket: number, committed: boolean) => string;

const BOOKMARK = "place/1";

export class Saving {
  settle?: Settle;
  /** Whether closing the page would lose something. */
  behind = false;
  private readonly tabs = unlessDenied(() => new BroadcastChannel("elbowroom"));
  private persistent = false;
  private askedToPersist = false;

  /** `onNews` is called when the store may hold something that Python has not seen. */
  constructor(
    readonly store: Store,
    private readonly onNews: () => void,
  ) {
    this.tabs?.addEventListener("message", onNews);
    document.addEventListener("visibilitychange", () => document.hidden || onNews());
  }

  /** Undefined if the store cannot be read, which the banner then says. */
  async catalog(): Promise<Catalog | undefined> {
    this.persistent ||= await Promise.resolve()
      .then(() => navigator.storage.persisted())
      .catch(() => false);
    try {
      return [await this.store.heads(), this.persistent, true];
    } catch (error) {
      storeOutcome(error);
      return undefined;
    }
  }

  /** This tab's own bookmark, or else that of the last one used. */
  bookmark([heads]: Catalog): string {
    return unlessDenied(() => sessionStorage.getItem(BOOKMARK)) ?? heads[BOOKMARK] ?? "";
  }

  carryOut(transactions: Transaction[]): void {
    for (const transaction of transactions) void this.commit(transaction);
  }

  tellOtherTabs(): void {
    this.tabs?.postMessage("written");
  }

  private async commit({ ticket, put, deletes }: Transaction): Promise<void> {
    if (put?.key === BOOKMARK) unlessDenied(() => sessionStorage.setItem(BOOKMARK, put.head));
    if (put?.text && !put.key.startsWith("scene/party")) rememberScene(put.text);
    const picture = put && unstoredPicture(put.picture);
    const records = [picture, put].filter((record) => !!record);
    try {
      await this.store.commit(records, deletes);
    } catch (error) {
      if (!(error instanceof Superseded)) storeOutcome(error);
      this.report(ticket, false);
      return;
    }
    if (picture) markStored(put.picture);
    this.report(ticket, true);
    if (!this.behind) storeOutcome(null);
    if (put?.key !== BOOKMARK) this.tellOtherTabs();
    if (put?.text) this.askToPersist();
    if (!put) this.onNews();
  }

  private report(ticket: number, committed: boolean): void {
    if (!this.settle) return;
    const { transactions, behind }: Settled = JSON.parse(this.settle(ticket, committed));
    this.behind = behind;
    this.carryOut(transactions);
  }

  private askToPersist(): void {
    if (this.askedToPersist || this.persistent) return;
    this.askedToPersist = true;
    navigator.storage?.persist?.().then(
      (granted) => granted && this.onNews(),
      () => {},
    );
  }
}
