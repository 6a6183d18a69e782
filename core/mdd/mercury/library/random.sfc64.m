% Chris Doty-Humphrey's Small Fast Counting generator, with 64-bit words.

:- module random.sfc64.
:- interface.

:- type params.
:- type ustate.

:- instance urandom(params, ustate).
:- instance urandom_dup(ustate).

    % A generator with a fixed seed, or with the given one.
:- pred init(params::out, ustate::uo) is det.
:- pred seed(uint64::in, uint64::in, uint64::in, params::out, ustate::uo)
    is det.

    % The next number of this width. The parameters hold nothing, and may be
    % left out.
:- pred generate_uint8(params::in, uint8::out,
    ustate::di, ustate::uo) is det.
:- pred generate_uint16(params::in, uint16::out,
    ustate::di, ustate::uo) is det.
:- pred generate_uint32(params::in, uint32::out,
    ustate::di, ustate::uo) is det.
:- pred generate_uint64(params::in, uint64::out,
    ustate::di, ustate::uo) is det.
:- pred generate_uint8(uint8::out, ustate::di, ustate::uo) is det.
:- pred generate_uint16(uint16::out, ustate::di, ustate::uo) is det.
:- pred generate_uint32(uint32::out, ustate::di, ustate::uo) is det.
:- pred generate_uint64(uint64::out, ustate::di, ustate::uo) is det.

    % Two states that give the same numbers.
:- pred urandom_dup(ustate::di, ustate::uo, ustate::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module uint64.
:- use_module uint32.
:- use_module uint16.

:- type params
    --->    params.

    % Three words of chaotic state, and a counter.
:- type ustate
    --->    ustate(uint64, uint64, uint64, uint64).

:- instance urandom(params, ustate) where [
    pred(generate_uint8/4) is sfc64.generate_uint8,
    pred(generate_uint16/4) is sfc64.generate_uint16,
    pred(generate_uint32/4) is sfc64.generate_uint32,
    pred(generate_uint64/4) is sfc64.generate_uint64
].

:- instance urandom_dup(ustate) where [
    pred(urandom_dup/3) is sfc64.urandom_dup
].

urandom_dup(State, unsafe_promise_unique(State), unsafe_promise_unique(State)).

seed(A, B, C, params, State) :-
    stir(18u64, unsafe_promise_unique(ustate(A, B, C, 1u64)), State).

:- pred stir(uint64::in, ustate::di, ustate::uo) is det.

stir(Rounds, !S) :-
    ( if Rounds = 0u64 then
        true
    else
        sfc64.generate_uint64(_, !S),
        stir(Rounds - 1u64, !S)
    ).

generate_uint8(params, Number, !S) :-
    sfc64.generate_uint8(Number, !S).

generate_uint16(params, Number, !S) :-
    sfc64.generate_uint16(Number, !S).

generate_uint32(params, Number, !S) :-
    sfc64.generate_uint32(Number, !S).

generate_uint64(params, Number, !S) :-
    sfc64.generate_uint64(Number, !S).

generate_uint64(Word, ustate(A, B, C, Counter), unsafe_promise_unique(Next)) :-
    Word = A + B + Counter,
    Next = ustate(xor(B, B >> 11), C + (C << 3), rotate_left(C, 24u) + Word,
        Counter + 1u64).

generate_uint8(cast_to_uint8(Word >> 56), !S) :-
    sfc64.generate_uint64(Word, !S).

generate_uint16(uint16.cast_from_uint64(Word >> 48), !S) :-
    sfc64.generate_uint64(Word, !S).

generate_uint32(uint32.cast_from_uint64(Word >> 32), !S) :-
    sfc64.generate_uint64(Word, !S).

init(Params, State) :-
    Seed = 0x957832f2b9e143b1_u64,
    seed(Seed, Seed, Seed, Params, State).
