/** How a script asks Python for an action. The answer is undefined while Python cannot give one. */

import type { Actions, Call, Update } from "./wire";

/** Sends a call that Python wrote, into a control or an effect. */
export type Send = (call: Call) => Update | undefined;

/** Sends an action by name, with arguments that are checked against its Python function. */
export type Dispatch = <Name extends keyof Actions>(name: Name, ...values: Actions[Name]) => Update | undefined;

export const byName =
  (send: Send): Dispatch =>
  (name, ...values) =>
    send([name, values]);
