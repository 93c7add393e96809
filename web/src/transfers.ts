/** Making and restoring a backup, as the user sees it: `web/page/library/actions/backups.py` shows the progress and the outcome. */

import { backUp, openBackup, type Progress, restore } from "./backup";
import type { Dispatch } from "./dispatch";
import { handOver } from "./handover";
import { notify } from "./notice";
import { unstoredPicture } from "./pictures";
import type { Saving } from "./saving";
import { causeOf, type Store } from "./store";
import type { BackUp } from "./wire";

const BETWEEN_REPORTS_MS = 100;

function reportingTo(dispatch: Dispatch): Progress {
  let last = performance.now();
  return (done) => {
    if (done < 1 && performance.now() - last < BETWEEN_REPORTS_MS) return true;
    last = performance.now();
    return !dispatch("library.report_progress", done)?.effects.some(({ type }) => type === "StopTransfer");
  };
}

export async function makeBackup(dispatch: Dispatch, store: Store, unwritten: BackUp["unwritten"]): Promise<void> {
  const records = unwritten.flatMap((record) => [record, unstoredPicture(record.picture)]);
  const goOn = reportingTo(dispatch);
  try {
    const { file, unreadable } = await backUp(
      store,
      records.filter((record) => !!record),
      goOn,
    );
    if (!file || !goOn(1)) return;
    const how = await handOver(`elbowroom-${new Date().toLocaleDateString("sv")}.backup`, file);
    dispatch("library.backed_up", how, unreadable);
  } catch (error) {
    dispatch("library.end_transfer");
    notify({ text: `No backup was made: ${causeOf(error)}.`, bad: true });
  }
}

export async function restoreBackup(
  dispatch: Dispatch,
  saving: Saving,
  file: Blob,
  refreshCatalog: () => Promise<void>,
): Promise<void> {
  const backup = await openBackup(file);
  dispatch("library.begin_restoring");
  const restored = await restore(saving.store, backup, reportingTo(dispatch));
  saving.tellOtherTabs();
  await refreshCatalog();
  dispatch("library.backup_restored", restored.keys, restored.unreadable, restored.stopped);
}
