"""Where a subterm comes from within a sketched body, worked out once for each way through it."""

from __future__ import annotations

from mdd.base.records import entity
from mdd.mercury.edt.recording.contours import contour, way_to
from mdd.mercury.edt.tracking.origin import CallOutput, HeadInput, Path, origin, variable_passed
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.semantics import checked

_MOST_KEPT = 20_000


@entity
class Route:
    """It takes the steps `taken` off the path and puts `added` on. It leads to an output of the
    call at `site`, counted back from its last argument, or else to an input of the body's own."""

    taken: Path
    added: Path
    site: Site | None
    argument: int

    def take_back(self, path: Path) -> None:
        path[len(path) - len(self.added) :] = self.taken


@entity
class Fork:
    """The route depends on the next step of the path, which is None if there is no more."""

    branches: dict[int | None, Route | Fork | None]


Start = tuple[Routine, int, Site | None, *tuple[Site | None, ...]]
"""A routine and its argument; None for an output, or for an input the site of its call; and then
all the sites of the body that the route is in."""


class Routes(dict[Start, Route | Fork | None]):
    """None stands for a route that ends within the body, or that a sketch does not show."""

    def __missing__(self, start: Start) -> Route | Fork | None:
        if len(self) == _MOST_KEPT:
            self.clear()
        self[start] = found = _route(start, [], may_fork=True)
        return found


def chosen(fork: Fork, start: Start, path: Path) -> Route | None:
    found: Route | Fork | None = fork
    depth = 0
    while isinstance(found, Fork):
        depth += 1
        step = path[-depth] if depth <= len(path) else None
        if step not in found.branches:
            found.branches[step] = _route(start, path[-depth:], may_fork=step is not None)
        found = found.branches[step]
    return found


def _route(start: Start, taken: Path, *, may_fork: bool) -> Route | Fork | None:
    routine, argument, end, *reached = start
    sites, path = [site for site in reached if site is not None], list(taken)
    if end is None:
        procedure = routine.procedure
        assert procedure is not None
        variable = procedure.parameters[argument]
    else:
        is_on_the_way = any(sites[index] is end for index in contour(sites, len(sites)))
        if not (is_on_the_way and isinstance(end.goal, checked.Call | checked.CallClosure)):
            return None
        procedure, variable = end.procedure, variable_passed(end.goal, routine.head, argument, path)
        del sites[sites.index(end) :]
    events = [site for site in sites if site.port is not None]
    match origin(procedure, way_to(procedure, events, len(events), end), variable, path):
        case HeadInput(argument):
            return Route(taken, path, None, argument)
        case CallOutput(goal, argument):
            site = next((site for site in sites if site.goal is goal and site.port is None), None)
            return Route(taken, path, site, argument - len(goal.arguments)) if site else None
        case _:
            return Fork({}) if may_fork and not path else None
