import pytest

from tools.import_circles import find_circle

FOR_TYPES = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import sample.first"


@pytest.mark.parametrize(
    ("second", "circle"),
    [
        ("", set()),
        ("import sample.first", {"sample.first", "sample.second"}),
        ("def later():\n    import sample.first", {"sample.first", "sample.second"}),
        (FOR_TYPES, {"sample.first", "sample.second"}),
        ("from sample import NAME", {"sample", "sample.first", "sample.second"}),
    ],
)
def test_every_kind_of_circle_is_found(second, circle, tmp_path, monkeypatch):
    package = tmp_path / "sample"
    package.mkdir()
    (package / "__init__.py").write_text("NAME = 1\nimport sample.first")
    (package / "first.py").write_text("import sample.second")
    (package / "second.py").write_text(second)
    monkeypatch.syspath_prepend(tmp_path)
    assert set(find_circle(["sample"])) == circle
