import pytest

from durak import Rules
from durak.storage.settings import Settings, load_settings, save_settings


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def test_settings_round_trip(path):
    assert load_settings(path) == (Settings(), [])
    changes = {"rules": Rules(4, teams=True), "name": 'Ася "[b]"', "bots": ("master", "greedy")}
    for key, value in changes.items():
        save_settings(path, Settings(), Settings(**{key: value}))
    assert load_settings(path) == (Settings(**changes), [])


def test_saving_keeps_comments_and_what_was_edited_meanwhile(path):
    path.write_text(
        '# mine\ntheme = "light"  # by day\n\n[rules]\nteams = true # us\nplayers = 4\n'
    )
    save_settings(
        path, Settings(rules=Rules(4, teams=True)), Settings(speed="fast", rules=Rules(3))
    )
    assert load_settings(path)[0] == Settings(theme="light", speed="fast", rules=Rules(3))
    assert all(comment in path.read_text() for comment in ("# mine", "# by day", "# us"))


@pytest.mark.parametrize(
    ("stored", "before", "after", "expected"),
    [
        (
            "lead_at_fool = true",
            Rules(transfer=True, deck=52),
            Rules(3, transfer=True, deck=52),
            Rules(3, lead_at_fool=True),
        ),
        ("players = 4\nteams = true", Rules(4, transfer=True), Rules(3, transfer=True), Rules(3)),
        ("", Rules(4, deck=52), Rules(4, deck=52, teams=True), Rules(4, teams=True)),
    ],
    ids=["flags and edits", "a stored rule gives way", "a rule brings the table that it needs"],
)
def test_only_the_rule_that_was_changed_is_written(path, stored, before, after, expected):
    path.write_text(f"[rules]\n{stored}\n")
    save_settings(path, Settings(ascii=True, rules=before), Settings(ascii=True, rules=after))
    assert load_settings(path) == (Settings(rules=expected), [])


def test_bots_may_be_named_in_any_case_or_by_their_level(path):
    path.write_text('bots = ["Master", "EASY", "Greedy", "MASTER:500"]')
    assert load_settings(path)[0].bots == ("master", "greedy", "greedy", "master:500")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_by_notepad_is_read(path, encoding):
    path.write_bytes('name = "Ася"\r\ntheme = "Light"\r\n'.encode(encoding))
    assert load_settings(path) == (Settings(name="Ася", theme="light"), [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('theme = "purple"', "theme must be one of dark, light, terminal, not 'purple'"),
        ('thme = "dark"', "no setting called 'thme'; did you mean theme?"),
        ("four_colours = 1", "four_colours must be true or false"),
        ("name = 5", "name must be text"),
        ("bots = []", "bots must be a list"),
        ("rules = 3", "[rules] section"),
        ("[rules]\nplayers = 3\nteams = true", "teams need four or six"),
        ("theme = dark", "line 2"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_never_overwritten(path, text, cause):
    path.write_text(text := f'speed = "fast"\n{text}\n')
    settings, mistakes = load_settings(path)
    assert cause in str(*mistakes)
    assert settings == (Settings() if cause == "line 2" else Settings(speed="fast"))
    with pytest.raises(ValueError, match=r"settings\.toml"):
        save_settings(path, Settings(), Settings(speed="slow"))
    assert path.read_text() == text
