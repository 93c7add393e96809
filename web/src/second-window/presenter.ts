/** The game master's end. Python is asked only while a window follows this tab, and only after the tab has painted. */

import type { Board } from "../board/board";
import { wholeOf } from "../cut-picture";
import { afterPaint } from "../dom";
import { notify } from "../notice";
import { OWN_VERSION } from "../own-version";
import { base64Of } from "../pictures";
import type { Broadcast, BroadcastRequest, Grip } from "../wire";
import { channelOf, type FromGame, type FromWindow, keptOverReload, newName } from "./channel";

/** `App.broadcast`, from JSON to JSON. */
export type Broadcaster = (request: string) => string;

/** A window that is covered may call only once a minute. */
const SILENCE_MS = 70_000;

export class Presenter {
  private readonly game: string = keptOverReload("elbowroom game", () => this.game) ?? newName();
  private readonly channel = channelOf(new URL("./", location.href));
  private readonly windows = new Map<string, { follows: string | null; heardAt: number }>();
  private broadcast?: Broadcaster;
  private usedAt = Date.now();
  private isBehind = false;
  private isSending = false;
  private owesAll = true;
  /** Whether the game has gone on with no window to follow it. */
  private wentUnseen = false;
  private grip: Grip | null = null;
  /** The last that was sent. Its `address` tells where the whole picture lies, so the window has an `id` instead. */
  private picture?: { address: string; id: string };

  constructor(private readonly board: Board) {
    this.channel.onmessage = ({ data }) => this.hear(data);
    addEventListener("pagehide", () => this.post({ type: "gone", game: this.game }));
    addEventListener("focus", () => {
      this.usedAt = Date.now();
    });
  }

  /** Python is ready, and the last scene is back. */
  start(broadcast: Broadcaster): void {
    this.broadcast = broadcast;
    this.changed();
  }

  changed(): void {
    this.isBehind = true;
    if (this.isFollowed) void this.keepUp();
    else this.wentUnseen = this.owesAll = true;
  }

  openWindow(): void {
    if (this.followed.length && !this.isFollowed) {
      this.post({ type: "claim", game: this.game });
      notify({ text: "The second window now follows this tab.", bad: false });
      return;
    }
    this.usedAt = Date.now();
    // With no opener it can have a process of its own, and it has no way into this page.
    open("second-window/", "_blank", "noopener,popup,width=960,height=600");
    const text = "Move the new window to the television. If none has opened, allow pop-ups for this site.";
    notify({ text, bad: false, lingers: true });
  }

  /** The game that each open window follows. */
  private get followed(): (string | null)[] {
    const open = [...this.windows.values()].filter(({ heardAt }) => Date.now() - heardAt < SILENCE_MS);
    return open.map(({ follows }) => follows);
  }

  private get isFollowed(): boolean {
    return this.followed.includes(this.game);
  }

  private hear(message: FromWindow | FromGame): void {
    if (message.type === "leaving") this.windows.delete(message.window);
    if (message.type !== "call") return;
    this.windows.set(message.window, { follows: message.follows, heardAt: Date.now() });
    this.post({ type: "answer", game: this.game, version: OWN_VERSION, usedAt: this.usedAt });
    if (message.follows !== this.game || !(message.needsAll || this.owesAll)) return;
    this.isBehind = this.owesAll = true;
    void this.keepUp();
  }

  /** A drag goes back over old squares, and is given up, with no call to Python. So it is watched until it ends. */
  private async keepUp(): Promise<void> {
    if (this.isSending || !this.broadcast) return;
    this.isSending = true;
    try {
      while (this.isFollowed && (this.isBehind || this.grip || this.board.drag)) {
        await afterPaint();
        const grip = this.board.drag?.grip ?? null;
        if (this.isBehind || String(grip) !== String(this.grip)) await this.send(this.broadcast, grip);
      }
    } catch (error) {
      // A fault here must not stop the game. The window is sent everything again at its next call.
      this.wentUnseen = this.owesAll = true;
      reportError(error);
    } finally {
      this.isSending = false;
    }
  }

  private async send(broadcast: Broadcaster, grip: Grip | null): Promise<void> {
    const [start, whole] = [performance.now(), this.owesAll];
    const request: BroadcastRequest = [whole, this.wentUnseen, grip];
    const { showing, has_more: hasMore }: Broadcast = JSON.parse(broadcast(JSON.stringify(request)));
    performance.measure("broadcast", { start });
    performance.clearMeasures("broadcast");
    this.grip = grip;
    this.isBehind = hasMore;
    this.owesAll = this.wentUnseen = false;
    if (!showing) return;
    const terrain = showing.board?.terrain;
    if (terrain?.backdrop) terrain.backdrop.id = await this.sendPicture(terrain.backdrop.id, whole);
    this.post({ type: "showing", game: this.game, showing, whole });
  }

  private async sendPicture(address: string, again: boolean): Promise<string> {
    if (this.picture?.address === address && !again) return this.picture.id;
    const id = `${wholeOf(address)}~${newName()}`;
    this.post({ type: "picture", game: this.game, id, base64: await base64Of(address) });
    this.picture = { address, id };
    return id;
  }

  private post(message: FromGame): void {
    this.channel.postMessage(message);
  }
}
