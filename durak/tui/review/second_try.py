"""A table that opens over the review, so that leaving it leads back there."""

from __future__ import annotations

from durak.tui.table.screen import TableScreen


class SecondTryScreen(TableScreen):
    def leave_the_mode(self) -> None:
        self.do_back()
