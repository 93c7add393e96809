import traceback

from pyscript import window

try:
    from page.start import start

    start()
except Exception as error:
    traceback.print_exc()
    window.elbowroomFail(f"Python stopped with {error!r}.")
