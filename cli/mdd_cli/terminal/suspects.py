"""Right values and missing answers at the terminal, and the goals that they point to."""

from __future__ import annotations

from mdd.hunt import suspect_wording
from mdd.hunt.missing import MissedSolution
from mdd.hunt.search import Search
from mdd.hunt.suspects import Suspects
from mdd_cli.terminal.screen import Screen, Style


class GoalReports:
    """Each report is shown once, when it is new."""

    def __init__(self, screen: Screen, search: Search) -> None:
        self._screen = screen
        self._search = search
        self._missed: MissedSolution | None = None
        self._suspects: Suspects | None = None

    def show_suspects(self) -> None:
        suspects = self._suspects = self._search.find_suspects()
        self._screen.say(suspect_wording.suspects_heading(suspects), Style.HEADING)
        self._screen.say_all(suspect_wording.suspects_lines(suspects), Style.SOURCE)

    def show_new_suspects(self) -> None:
        """Without a right value they say little, so they wait to be asked for."""
        search = self._search
        if search.has_right_value and search.find_suspects() is not self._suspects:
            self.show_suspects()

    def show_new_rejections(self) -> None:
        missed, shown = self._search.missed, self._missed
        self._missed = missed
        if missed is not None and missed is not shown:
            self._screen.say(suspect_wording.missed_heading(missed), Style.HEADING)
            self._screen.say_all(suspect_wording.missed_lines(missed), Style.SOURCE)
