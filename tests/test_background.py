import subprocess
import sys

import pytest

from durak.background import in_background
from tools import ROOT


def test_the_future_has_the_result_or_the_error():
    assert in_background(lambda: 6 * 6).result() == 36
    with pytest.raises(ZeroDivisionError):
        in_background(lambda: 1 / 0).result()


def test_work_that_never_ends_does_not_hold_the_program():
    script = "import threading, durak.background as b; b.in_background(threading.Event().wait)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=60).returncode == 0
