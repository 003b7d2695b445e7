"""The README's commands are the ones that CI runs, and they suit sh and PowerShell alike."""

import re

from tools import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")
PLAY, TEST = re.findall(r"^```sh\n(.*?)\n```", README, re.S | re.M)[:2]


def test_each_command_is_one_line_of_plain_words():
    assert re.fullmatch(r"[a-z -]+ durak", PLAY)
    assert re.fullmatch(r"[a-z -]+ pytest", TEST)


def test_ci_runs_both():
    lines = (ROOT / ".ci" / "run").read_text(encoding="utf-8").splitlines()
    assert TEST in lines
    assert any(line.startswith(PLAY) for line in lines)
