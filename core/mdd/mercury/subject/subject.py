"""The tree of one search of a Mercury run, and what its nodes assert."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from itertools import chain

from mdd.base.halt import Halt
from mdd.base.sequences import Computed
from mdd.base.source import Span
from mdd.hunt.dialogue import Bug, BugKind, Claim, HuntError, Missing
from mdd.hunt.fixes import Fixes
from mdd.hunt.goals import MissedSolution, Suspects
from mdd.hunt.marks import Mark, Part, VariableMark
from mdd.hunt.runs import claim_of_run
from mdd.hunt.subject import Action, Case, Clue, Result, Standards, Subject, Tracking
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.rows import StepRow, spanning
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.leads import Leads
from mdd.mercury.edt.tracking.relevance import MarkRelevance
from mdd.mercury.edt.tracking.through_loops import Loops
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.edt.tracking.tracker import Tracker, worth_following
from mdd.mercury.edt.tree.assertions import assertion_of, call_atom, exit_atom
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.edt.tree.children import Child
from mdd.mercury.edt.tree.commits import Commits
from mdd.mercury.edt.tree.edt import Edt, EventScale
from mdd.mercury.edt.tree.fingerprints import Digests
from mdd.mercury.edt.tree.suspicion import SuspicionScale
from mdd.mercury.edt.tree.traits import OutcomeTraits
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.views import call_term, callee_of, term_of, typed_value
from mdd.mercury.fixes.proposing import propose_fixes
from mdd.mercury.oracles.ordering import OrderedEdt
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.semantics.program import CheckError
from mdd.mercury.subject.cells import CellStates, cell_of_step, initial_value_bug, state_across
from mdd.mercury.subject.expected_results import expectation_of
from mdd.mercury.subject.focus import CallFocus
from mdd.mercury.subject.keys import OutcomeKey
from mdd.mercury.subject.missing import follow_missing
from mdd.mercury.subject.right_values import right_solution, right_value
from mdd.mercury.subject.suspects import find_suspects
from mdd.mercury.subject.traffic import Moved, OutcomeTraffic
from mdd.mercury.tracer.evaluation import Evaluator
from mdd.search.rows import Row, Run
from mdd.search.steps import Strategy
from mdd.search.tree import Link, Role
from mdd.terms.calls import Callee, CallTerm
from mdd.terms.term import Term


@contextmanager
def replaying(machine: Machine) -> Iterator[None]:
    """Widening runs parts of the program that have not run before, and they may not end well."""
    try:
        yield
    except (Halt, CheckError) as error:
        raise HuntError(f"The search needs a call that cannot be finished: {error}") from None
    except (RecursionError, MemoryError):
        raise HuntError("The search needs a call that runs out of stack or memory.") from None
    finally:
        # An interruption that came too late for this command must not abandon the next.
        machine.clear_interrupt()


def outcome_of(node: Outcome | Run[Outcome]) -> Outcome:
    """For a run, one that has its effects."""
    return spanning(node.first, node.last) if isinstance(node, Run) else node


class MercurySubject(Subject[Outcome]):
    """With a reference, the order of a call's solutions counts wherever a commit can see it."""

    def __init__(self, trace: Trace, digests: Digests, reference: Reference | None) -> None:
        self.trace = trace
        self.tree = self._edt = OrderedEdt(trace) if reference else Edt(trace)
        self.start = trace.start
        self.scales = self._scales = {Strategy.DIVIDE_AND_QUERY: EventScale()}
        self.traits = OutcomeTraits(trace)
        self.symptom: Moved | None = None
        """The wrong character that the search starts from."""
        self._digests = digests
        self._reference = reference
        self._commits = Commits(trace)
        self._leads = Leads(trace, {})
        if reference is not None:
            reference.is_order_seen = self._commits.see_order_of

    def weigh_by_suspicion(self, suspicious: frozenset[str]) -> None:
        self._scales[Strategy.SUSPICION] = SuspicionScale(self.trace, suspicious)

    def claim(self, node: Outcome) -> Claim:
        assertion = assertion_of(node)
        atom = self._term(assertion.atom)
        atom.tracked = self._leads.sightings.get(node.event, {})
        return Claim(
            assertion.kind,
            atom,
            self._terms(assertion.solutions),
            assertion.exception and term_of(assertion.exception),
            self._terms(assertion.actions),
            cells=CellStates(assertion.state),
            traffic=OutcomeTraffic(node, self.symptom),
            focus=CallFocus(self.trace, [node]),
        )

    def key(self, node: Outcome) -> OutcomeKey:
        return OutcomeKey(node, self._digests, is_ordered=self._is_ordered(node))

    def _is_ordered(self, node: Outcome) -> bool:
        return self._reference is not None and self._commits.see_order_of(node.call)

    def clause(self, node: Outcome) -> Span:
        return self._edt.clause(node)

    def callee(self, node: Outcome) -> Callee:
        return callee_of(node.call.routine.head.predicate)

    def call_site(self, node: Outcome) -> Span | None:
        return self.trace.call_site(node.call)

    def bug(self, node: Outcome, inadmissible: Outcome | None) -> Bug:
        """Every outcome after a wrong one is wrong too, but only the first shows the faulty clause.
        If that is one of the reference's later solutions, the fault is the lack of another."""
        call, has_missed = node.call, False
        if self._reference and (mutable := self._reference.wrong_initial_value(node)):
            return initial_value_bug(node, mutable)
        if self._reference and call.can_redo and (misstep := self._reference.first_misstep(node)):
            node, has_missed = call.outcomes[misstep.index], misstep.has_missed
        claim, inputs = self.claim(node), self._term(call_atom(call))
        kind = BugKind.INADMISSIBLE_CALL if inadmissible else BugKind(claim.kind.value)
        if has_missed and kind is BugKind.WRONG_ANSWER:
            assert call.routine.procedure is not None
            first, last = call.routine.procedure.clauses[0], call.routine.procedure.clauses[-1]
            return Bug(BugKind.MISSING_ANSWER, node, inputs, node.event, first.through(last))
        exits = self._edt.exits_on_contour(node) if kind is BugKind.WRONG_ANSWER else []
        return Bug(
            kind=kind,
            node=node,
            atom=inputs if inadmissible else claim.atom,
            event=node.event,
            clause=self.clause(node),
            contour=Computed(len(exits), lambda index: self._exit_term(exits[index])),
            goals=list(dict.fromkeys(goal.span for goal in self._edt.goals(node))),
            exception=claim.exception,
            actions=claim.actions,
            cells=claim.cells,
            traffic=claim.traffic,
            focus=claim.focus,
            inadmissible=self._term(call_atom(inadmissible.call)) if inadmissible else None,
            inadmissible_site=self.call_site(inadmissible) if inadmissible else None,
        )

    def _exit_term(self, child: Child) -> CallTerm:
        if isinstance(child, StepRow):
            return claim_of_run(self, Run(child)).atom
        return self._term(exit_atom(child))

    def loop_of(self, row: Row[Outcome]) -> str | None:
        assert isinstance(row, StepRow)
        if row.library is None:
            return None
        module, name, _ = row.library.call.routine.head.predicate.symbol
        return name if name == module else f"{module}.{name}"

    def claim_across(self, run: Run[Outcome]) -> Claim:
        steps = Computed(len(run), lambda index: run.row[run.start + index])
        cells, focus = CellStates(state_across(run)), CallFocus(self.trace, steps)
        return replace(self.claim(outcome_of(run)), cells=cells, focus=focus)

    def cell_of_step(self, run: Run[Outcome], mark: Mark) -> Clue[Outcome] | None:
        return cell_of_step(run, mark)

    def doer_of(self, run: Run[Outcome], action: int) -> Action[Outcome] | None:
        number = outcome_of(run).action_number(action)
        index = bisect_right(run.row, number, run.start, run.stop, key=lambda step: step.end.io)
        if index == run.stop or (step := run.row[index]).begun.io > number:
            return None
        return Action(step, step.action_count - (step.end.io - number))

    def answers_for(self, later: Outcome, earlier: Outcome) -> bool:
        return later.call.event == earlier.call.event and self._is_ordered(later)

    def track_from_step(self, step: Outcome, mark: Mark) -> Tracking[Outcome]:
        tracker = Tracker(self.trace, step, worth_following(self.trace, step, mark))
        place = Place(step, mark.argument - 1, Role.OUTPUT)
        is_argument = mark.part is Part.ATOM
        changes = Loops(self.trace).changes(place, [*mark.path][::-1]) if is_argument else None
        links = chain([Link(step, Role.OUTPUT, changes)], tracker.links)
        return Tracking(links, tracker.finish, lead=self._leads.of_mark(step, mark))

    def replaying(self) -> AbstractContextManager[None]:
        return replaying(self.trace.machine)

    def hosting(self, work: Callable[[], Result]) -> Result:
        return self.trace.machine.hosting_replays(work)

    def limit_recording(self, nodes: int) -> None:
        self.trace.limits = self.trace.limits.recording(nodes)

    def track(self, node: Outcome, mark: Mark | VariableMark) -> Tracking[Outcome]:
        if not isinstance(mark, Mark):
            tracker = Tracker(self.trace, node, mark)
            return Tracking(tracker.links, tracker.finish)
        near = worth_following(self.trace, node, mark)
        tracker = Tracker(self.trace, node, near)
        relevance = MarkRelevance(self.trace, node, near, tracker)
        return Tracking(tracker.links, tracker.finish, relevance, self._leads.of_mark(node, mark))

    def read_value(self, text: str, marked: Term, callee: Callee) -> Term:
        return term_of(right_value(text, typed_value(marked), callee.module))

    def read_solution(self, text: str, node: Outcome) -> Missing:
        return Missing([*map(term_of, right_solution(text, call_atom(node.call)))])

    def solve(
        self,
        goal: str,
        variables: Mapping[str, Term],
        callee: Callee,
        node: Outcome | Run[Outcome] | None,
        most: int,
    ) -> Sequence[Mapping[str, Term]]:
        machine = self.trace.machine
        known = {name: typed_value(term) for name, term in variables.items()}
        solutions = machine.experiment(
            machine.checkpoint() if node is None else outcome_of(node).call.start,
            lambda: Evaluator(machine).solve_over(goal, known, callee.module, most),
        )
        return [{name: term_of(value) for name, value in each.items()} for each in solutions]

    def follow_missing(self, node: Outcome, missing: Missing) -> MissedSolution:
        return follow_missing(self.trace, node, [*map(typed_value, missing.arguments)])

    def suspects(self, case: Case[Outcome], seconds: float) -> Suspects:
        if case.bug.kind is BugKind.INITIAL_VALUE:
            raise HuntError("An initial value has no goals to suspect.")
        expectation = expectation_of(self.trace, case, self._reference)
        return find_suspects(self.trace, case.bug.node, expectation, seconds)

    def fixes(
        self, case: Case[Outcome], standards: Standards[Outcome], suspects: Suspects, seconds: float
    ) -> Fixes:
        return propose_fixes(case, standards, suspects, self._reference, self.claim, seconds)

    def _term(self, atom: Atom) -> CallTerm:
        return call_term(self.trace.machine.routine(atom.head), atom.arguments)

    def _terms(self, atoms: Sequence[Atom]) -> Sequence[CallTerm]:
        return Computed(len(atoms), lambda index: self._term(atoms[index]))
