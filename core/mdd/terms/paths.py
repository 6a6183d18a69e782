"""Subterm paths, with repeated steps run together so that the far end of a list is cheap."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class RepeatedStep(NamedTuple):
    step: int
    times: int = 1


Path = tuple[RepeatedStep, ...]


def steps(*numbers: int) -> Path:
    return tuple(map(RepeatedStep, numbers))


def joined(*paths: Iterable[RepeatedStep]) -> Path:
    runs: list[RepeatedStep] = []
    for path in paths:
        for run in path:
            if runs and runs[-1].step == run.step:
                runs[-1] = RepeatedStep(run.step, runs[-1].times + run.times)
            elif run.times:
                runs.append(run)
    return tuple(runs)


def spelt_out(path: Iterable[RepeatedStep]) -> list[int]:
    numbers: list[int] = []
    for step, times in path:
        numbers += [step] * times
    return numbers
