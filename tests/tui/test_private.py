"""If one of these fails, Textual has changed a private name. Mend the private.py that uses it."""

import re
from importlib import import_module
from inspect import getsource

import pytest
from textual.app import App

from tests.tui.private import draw_next_frame, painted_rows
from tests.tui.screen import in_event_loop, running
from tools import ROOT


def test_a_crash_still_goes_through_the_method_that_we_override():
    assert "self._fatal_error()" in getsource(App._handle_exception)


def test_the_driver_still_finds_its_decoder_by_the_name_that_we_replace():
    pytest.importorskip("termios")
    driver = import_module("textual.drivers.linux_driver").LinuxDriver
    assert "getincrementaldecoder(" in getsource(driver.run_input_thread)


def test_the_cache_that_keeps_closed_screens_is_still_there():
    assert import_module("textual._styles_cache").StylesCache.get_inner_outer.cache_info().maxsize


@in_event_loop
async def test_a_frame_can_still_be_forced_and_read():
    async with running() as player:
        assert not draw_next_frame(player.app, player.screen)
        assert len(painted_rows(player.screen)) == 24


def test_no_other_file_uses_a_private_name_of_textuals():
    private = re.compile(r"textual[\w.]*\._[a-z]|\b(app|screen|widget|node)\._[a-z]")
    files = [*ROOT.glob("durak/**/*.py"), *ROOT.glob("tests/**/*.py"), *ROOT.glob("tools/**/*.py")]
    users = {path.name for path in files if private.search(path.read_text(encoding="utf-8"))}
    assert users == {"private.py", "test_private.py"}
