"""A table that opens over the review or the principles, so that leaving it leads back there."""

from __future__ import annotations

from durak.tui.table.screen import TableScreen


class TrialScreen(TableScreen):
    def leave_the_mode(self) -> None:
        self.do_back()
