import gc
import site
import sys
import traceback
from pathlib import Path

from pyscript import window

# Start-up makes little garbage, and what it makes stays for good, so the collector need never look at it.
gc.disable()
# Importing from an archive is quicker than first writing out its hundreds of files.
sys.path[:0] = [f"{Path.cwd()}/page.zip", f"{site.getsitepackages()[0]}/elbowroom.zip"]
try:
    from page.start import start

    start()
except Exception as error:
    traceback.print_exc()
    window.elbowroomFail(f"Python stopped with {error!r}.")
gc.freeze()
# `src/collecting.ts` collects between taps, so little need be done during one.
gc.set_threshold(20_000, 50, 50)
gc.enable()
