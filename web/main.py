import gc
import traceback

from pyscript import window

# Start-up makes little garbage, and what it makes stays for good, so the collector need never look at it.
gc.disable()
try:
    from page.start import start

    start()
except Exception as error:
    traceback.print_exc()
    window.elbowroomFail(f"Python stopped with {error!r}.")
gc.freeze()
gc.enable()
