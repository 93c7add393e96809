/** Carries out the effects of `web/page/shell/effects.py`. */

import { byName, type Send } from "./dispatch";
import { handOver } from "./handover";
import type { Presenter } from "./second-window/presenter";
import { finished } from "./sharing";
import { causeOf, type Store } from "./store";
import { makeBackup } from "./transfers";
import type { Effect, Fetch, Update } from "./wire";

export class Effects {
  /** `ask` only asks Python and draws the answer. A frame has no store. */
  constructor(
    private readonly ask: Send,
    private readonly store: Store | undefined,
    private readonly presenter: Presenter | undefined,
  ) {}

  /** Makes a call, and starts on its effects. */
  readonly send: Send = (call) => {
    const update = this.ask(call);
    void this.carryOut(update);
    return update;
  };

  /** Resolves when they are done, and those of any record that they fetch. */
  async carryOut(update: Update | undefined): Promise<void> {
    for (const effect of update?.effects ?? []) await this.carryOutOne(effect);
  }

  private async carryOutOne(effect: Effect): Promise<unknown> {
    switch (effect.type) {
      case "Continue":
        return setTimeout(this.send, 0, effect.call);
      case "Print":
        return print();
      case "OpenTab":
        return open(effect.address) ?? this.send(effect.if_blocked);
      case "OpenSecondWindow":
        return this.presenter?.openWindow();
      case "Download":
        return handOver(effect.name, await finished(effect.name, effect.text));
      case "Fetch":
        return this.store && this.fetch(this.store, effect);
      case "BackUp":
        return this.store && makeBackup(byName(this.send), this.store, effect.unwritten);
      case "StopTransfer":
        // It answers a report of progress, whose sender reads it there.
        return;
      default:
        return effect satisfies never;
    }
  }

  private async fetch(store: Store, { key, reader: [action, values] }: Fetch): Promise<void> {
    try {
      await this.carryOut(this.ask([action, [...values, await store.text(key)]]));
    } catch (error) {
      byName(this.ask)("library.fetch_failed", causeOf(error));
    }
  }
}
