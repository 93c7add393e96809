/** The second window's end. It keeps to one game master's tab until that has gone, or another claims the window. */

import { OWN_VERSION } from "../own-version";
import { holdAs } from "../pictures";
import type { Showing } from "../wire";
import { CALL_MS, channelOf, type FromGame, type FromWindow, keptOverReload, newName } from "./channel";

export type Connection = "none" | "other version" | "waiting" | "live";

/** The calls that a tab may leave unanswered: one that is only busy, and one that may be reloading. */
const [BUSY_CALLS, RELOAD_CALLS] = [15, 4];
/** How long the other tabs have to answer, once one has. */
const CHOOSING_MS = 150;

export class Receiver {
  private readonly window = newName();
  private readonly channel = channelOf(new URL("../", location.href));
  private follows: string | null = keptOverReload("elbowroom follows", () => this.follows);
  private patience = RELOAD_CALLS;
  private connection: Connection = "none";
  /** When each tab that has just answered was last used. */
  private readonly candidates = new Map<string, number>();

  constructor(
    private readonly show: (showing: Showing) => void,
    private readonly report: (connection: Connection) => void,
  ) {
    this.channel.onmessage = ({ data }) => this.hear(data);
    addEventListener("pagehide", () => this.post({ type: "leaving", window: this.window }));
    setInterval(() => {
      this.patience -= 1;
      if (this.patience < 0) this.follow(null);
      else this.call();
    }, CALL_MS);
    this.call();
  }

  private hear(message: FromGame | FromWindow): void {
    if (!("game" in message)) return;
    if (message.type === "claim") this.follow(message.game);
    else if (message.type === "answer" && !this.follows) this.consider(message.game, message.usedAt);
    if (message.game !== this.follows) return;
    this.patience = message.type === "gone" ? RELOAD_CALLS : BUSY_CALLS;
    if (message.type === "gone") this.become("none");
    else if (message.type === "answer") this.greet(message.version);
    else if (message.type === "picture") holdAs(message.id, message.base64);
    else if (message.type === "showing") this.receive(message.showing, message.whole);
  }

  private greet(version: string): void {
    if (version !== OWN_VERSION) this.become("other version");
    else if (this.connection !== "live") this.become("waiting");
  }

  private receive(showing: Showing, whole: boolean): void {
    if (whole && this.connection === "waiting") this.become("live");
    if (this.connection === "live") this.show(showing);
  }

  private consider(game: string, usedAt: number): void {
    if (!this.candidates.size) setTimeout(() => this.choose(), CHOOSING_MS);
    this.candidates.set(game, usedAt);
  }

  private choose(): void {
    const [latest] = [...this.candidates].sort(([, one], [, other]) => other - one);
    this.candidates.clear();
    if (latest && !this.follows) this.follow(latest[0]);
  }

  private follow(game: string | null): void {
    this.follows = game;
    this.patience = game ? BUSY_CALLS : 0;
    this.become(game ? "waiting" : "none");
    this.call();
  }

  private become(connection: Connection): void {
    if (connection !== this.connection) this.report(connection);
    this.connection = connection;
  }

  private call(): void {
    const needsAll = this.connection === "none" || this.connection === "waiting";
    this.post({ type: "call", window: this.window, follows: this.follows, needsAll });
  }

  private post(message: FromWindow): void {
    this.channel.postMessage(message);
  }
}
