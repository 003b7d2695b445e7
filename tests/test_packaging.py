import tomllib

from tools import ROOT


def test_every_data_file_is_shipped():
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    shipped = pyproject["tool"]["setuptools"]["package-data"]["*"]
    code = ["*.py", "*.pyc", "*.so", "*.pyd"]
    files = [path for path in (ROOT / "durak").rglob("*") if path.is_file()]
    assert [path.name for path in files if not any(map(path.match, shipped + code))] == []
