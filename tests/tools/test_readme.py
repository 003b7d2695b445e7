"""CI runs the README's commands for sh. Those for PowerShell must be the same ones."""

import re

from tools import ROOT


def commands(shell):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    return "".join(re.findall(rf"^```{shell}\n(.*?)^```", readme, re.S | re.M))


def test_the_commands_for_powershell_are_those_for_sh_with_the_paths_of_windows():
    expected = commands("sh").replace("python3", "py").replace(".venv/bin/", ".\\.venv\\Scripts\\")
    assert commands("powershell") == expected
    assert "pytest" in expected and "&&" not in expected  # Windows PowerShell 5.1 has no &&
