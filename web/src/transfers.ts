/** Making and restoring a backup, as the user sees it: `web/page/backups.py` shows the progress and the outcome. */

import { backUp, openBackup, type Progress, restore } from "./backup";
import { handOver } from "./handover";
import type { Dispatch } from "./main";
import { unstoredPicture } from "./pictures";
import type { Saving, Transaction } from "./saving";
import { causeOf, type Store } from "./store";
import { notify } from "./view";

const BETWEEN_REPORTS_MS = 100;

function reportingTo(dispatch: Dispatch): Progress {
  let last = performance.now();
  return (done) => {
    if (done < 1 && performance.now() - last < BETWEEN_REPORTS_MS) return true;
    last = performance.now();
    return dispatch("transfer_progress", String(done))?.errand?.[0] !== "stop";
  };
}

export async function makeBackup(dispatch: Dispatch, store: Store, unwritten: Transaction["put"][]): Promise<void> {
  const records = unwritten.flatMap((record) => [record, record && unstoredPicture(record.picture)]);
  const goOn = reportingTo(dispatch);
  try {
    const { file, unreadable } = await backUp(
      store,
      records.filter((record) => !!record),
      goOn,
    );
    if (!file || !goOn(1)) return;
    const how = await handOver(`elbowroom-${new Date().toLocaleDateString("sv")}.backup`, file);
    dispatch("backed_up", how, String(unreadable));
  } catch (error) {
    dispatch("end_transfer");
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
  dispatch("restoring");
  const restored = await restore(saving.store, backup, reportingTo(dispatch));
  saving.tellOtherTabs();
  await refreshCatalog();
  dispatch("backup_restored", "", JSON.stringify(restored));
}
