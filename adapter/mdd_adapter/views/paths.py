"""Subterm paths, with repeated steps run together so that the far end of a list is cheap."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Run(NamedTuple):
    step: int
    times: int = 1


Path = tuple[Run, ...]


def steps(*numbers: int) -> Path:
    return tuple(map(Run, numbers))


def joined(*paths: Iterable[Run]) -> Path:
    runs: list[Run] = []
    for path in paths:
        for run in path:
            if runs and runs[-1].step == run.step:
                runs[-1] = Run(run.step, runs[-1].times + run.times)
            elif run.times:
                runs.append(run)
    return tuple(runs)


def spelt_out(path: Iterable[Run]) -> list[int]:
    numbers: list[int] = []
    for step, times in path:
        numbers += [step] * times
    return numbers
