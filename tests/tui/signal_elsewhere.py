"""The program, with the signal named in $SIGNAL handed to another thread as the main one sleeps.

The system is free to do this with any signal, and now and then it does.
"""

import os
import signal
import sys
import threading
import time

import durak.cli


def main_thread_is_asleep():
    function = sys._current_frames()[threading.main_thread().ident].f_code.co_name
    return function in ("select", "_read_line")  # at the table, and in the text mode


def receive(number):
    signal.sigwait({number})
    time.sleep(0.5)  # A late timer would wake the main thread, and so hide the fault.
    while not main_thread_is_asleep():
        time.sleep(0.01)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {number})
    signal.pthread_kill(threading.get_ident(), number)


if __name__ == "__main__":
    number = signal.Signals[os.environ["SIGNAL"]]
    signal.pthread_sigmask(signal.SIG_BLOCK, {number})  # later threads inherit this
    threading.Thread(target=receive, args=(number,), daemon=True).start()
    sys.exit(durak.cli.main())
