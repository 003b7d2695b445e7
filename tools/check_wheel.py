"""Fail unless the installed durak has its compiled kernel and plays: python tools/check_wheel.py

A failed build falls back to the plain kernel, so a wheel that installs may still be of no use.
"""

import subprocess
import sys

if __name__ == "__main__":
    version = subprocess.check_output(["durak", "--lang=en", "--version"], text=True)
    if "(compiled kernel)" not in version:
        sys.exit(f"The wheel has no compiled kernel: {version}")
    subprocess.check_call(["durak", "arena", "--bots=master,expert", "--games=4", "--seed=1"])
