"""Settings and saved games."""

import os
from pathlib import Path


def settings_file() -> Path:
    return _folder(for_settings=True) / "settings.toml"


def games_file() -> Path:
    return _folder(for_settings=False) / "games.db"


def _folder(for_settings: bool) -> Path:
    if home := os.environ.get("DURAK_HOME"):
        return Path(os.path.expanduser(home))
    from platformdirs import PlatformDirs

    folders = PlatformDirs("durak", appauthor=False)
    return folders.user_config_path if for_settings else folders.user_data_path
