% Chris Doty-Humphrey's Small Fast Counting generator, with 16-bit words.

:- module random.sfc16.
:- interface.

:- type random.

:- instance random(random).

    % A generator with a fixed seed, or with the given one.
:- func init = random.
:- func seed(uint64) = random.

    % The next number of this width.
:- pred generate_uint8(uint8::out, random::in, random::out) is det.
:- pred generate_uint16(uint16::out, random::in, random::out) is det.
:- pred generate_uint32(uint32::out, random::in, random::out) is det.
:- pred generate_uint64(uint64::out, random::in, random::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module uint16.
:- use_module uint32.
:- use_module uint64.

    % Three words of chaotic state, and a counter.
:- type random
    --->    sfc16(uint16, uint16, uint16, uint16).

:- instance random(random) where [
    pred(generate_uint8/3) is sfc16.generate_uint8,
    pred(generate_uint16/3) is sfc16.generate_uint16,
    pred(generate_uint32/3) is sfc16.generate_uint32,
    pred(generate_uint64/3) is sfc16.generate_uint64
].

init = seed(0x604856235e79371e_u64).

seed(Seed) = stirred(10u16, sfc16(Word(0), Word(16), Word(32), Word(48))) :-
    Word = (func(Position) =
        cast_from_uint64(uint64.unchecked_right_shift(Seed, Position))).

:- func stirred(uint16, random) = random.

stirred(Rounds, Before) = After :-
    ( if Rounds = 0u16 then
        After = Before
    else
        sfc16.generate_uint16(_, Before, Next),
        After = stirred(Rounds - 1u16, Next)
    ).

generate_uint8(cast_to_uint8(Word >> 8), !R) :-
    sfc16.generate_uint16(Word, !R).

generate_uint16(Word, sfc16(A, B, C, Counter), Next) :-
    Word = A + B + Counter,
    Next = sfc16(xor(B, B >> 5), C + (C << 3), rotate_left(C, 6u) + Word,
        Counter + 1u16).

generate_uint32(Number, !R) :-
    sfc16.generate_uint16(Low, !R),
    sfc16.generate_uint16(High, !R),
    Shifted = uint32.unchecked_left_shift(uint32.cast_from_uint16(High), 16),
    Number = uint32.plus(Shifted, uint32.cast_from_uint16(Low)).

generate_uint64(Number, !R) :-
    sfc16.generate_uint32(Low, !R),
    sfc16.generate_uint32(High, !R),
    Shifted = uint64.unchecked_left_shift(uint32.cast_to_uint64(High), 32),
    Number = uint64.plus(Shifted, uint32.cast_to_uint64(Low)).
