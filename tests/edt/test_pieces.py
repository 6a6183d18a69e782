"""A forgotten piece is freed at once, and whatever is still held of it stays whole."""

import gc

import pytest

from mdd.mercury.edt.recording.calls import Leg, RecordedCall
from mdd.mercury.edt.recording.pieces import KeptPieces, Piece
from mdd.mercury.engine.runtime.events import Port


class Routine:
    has_events = True


def new_call(routine, caller=None):
    call = RecordedCall(routine, (), None, caller=caller, body=[])
    call.legs.append(Leg(Port.EXIT, None, None, None, 1))
    if caller:
        caller.body.append(call.last)
    return call


def chain(routine, length):
    calls = [new_call(routine)]
    for _ in range(length):
        calls.append(new_call(routine, calls[-1]))
    return Piece(calls, length, has_overflowed=False)


def forget(piece):
    kept = KeptPieces()
    for each in (piece, chain(Routine(), 1), chain(Routine(), 1)):
        kept.add(each, most_calls=0)


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_collector")
def test_only_the_root_of_a_forgotten_piece_is_left():
    routine = Routine()
    piece = chain(routine, 100)
    root = piece.bodies[0]
    forget(piece)
    assert [each for each in gc.get_referrers(routine) if type(each) is RecordedCall] == [root]


def test_a_call_that_is_held_in_any_way_keeps_its_outcome():
    piece = chain(Routine(), 4)
    call, outcome, outcomes = piece.bodies[1], piece.bodies[2].last, piece.bodies[3].outcomes
    forget(piece)
    assert call.body is None
    assert call.last.call is call
    assert outcome.call.last.leg is outcome.leg
    assert outcomes[0].call.legs == [outcomes[0].leg]
