"""A bar on standard error while a large program is read and checked, if that is a terminal."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from mdd.base.progress import Progress

if TYPE_CHECKING:
    import rich.progress


class ProgressBar:
    """It leaves nothing on the screen."""

    def __init__(self) -> None:
        self._display: rich.progress.Progress | None = None

    def show(self, progress: Progress) -> None:
        if progress.done == progress.total:
            self.close()
        elif sys.stderr.isatty():
            self._display = display = self._display or _start(progress)
            display.update(display.task_ids[0], completed=progress.done, refresh=True)

    def close(self) -> None:
        display, self._display = self._display, None
        if display is not None:
            display.stop()


def _start(progress: Progress) -> rich.progress.Progress:
    import rich.console
    import rich.progress

    display = rich.progress.Progress(
        console=rich.console.Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    display.add_task(progress.title, total=progress.total)
    display.start()
    return display
