% Chris Doty-Humphrey's Small Fast Counting generator, with 32-bit words.

:- module random.sfc32.
:- interface.

:- type params.
:- type ustate.

:- instance urandom(params, ustate).
:- instance urandom_dup(ustate).

    % A generator with a fixed seed, or with the given one.
:- pred init(params::out, ustate::uo) is det.
:- pred seed(uint32::in, uint32::in, uint32::in, params::out, ustate::uo)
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

:- import_module uint32.
:- use_module uint64.

:- type params
    --->    params.

    % Three words of chaotic state, and a counter.
:- type ustate
    --->    ustate(uint32, uint32, uint32, uint32).

:- instance urandom(params, ustate) where [
    pred(generate_uint8/4) is sfc32.generate_uint8,
    pred(generate_uint16/4) is sfc32.generate_uint16,
    pred(generate_uint32/4) is sfc32.generate_uint32,
    pred(generate_uint64/4) is sfc32.generate_uint64
].

:- instance urandom_dup(ustate) where [
    pred(urandom_dup/3) is sfc32.urandom_dup
].

urandom_dup(State, unsafe_promise_unique(State), unsafe_promise_unique(State)).

seed(A, B, C, params, State) :-
    stir(15u32, unsafe_promise_unique(ustate(A, B, C, 1u32)), State).

:- pred stir(uint32::in, ustate::di, ustate::uo) is det.

stir(Rounds, !S) :-
    ( if Rounds = 0u32 then
        true
    else
        sfc32.generate_uint32(_, !S),
        stir(Rounds - 1u32, !S)
    ).

generate_uint8(params, Number, !S) :-
    sfc32.generate_uint8(Number, !S).

generate_uint16(params, Number, !S) :-
    sfc32.generate_uint16(Number, !S).

generate_uint32(params, Number, !S) :-
    sfc32.generate_uint32(Number, !S).

generate_uint64(params, Number, !S) :-
    sfc32.generate_uint64(Number, !S).

generate_uint32(Word, ustate(A, B, C, Counter), unsafe_promise_unique(Next)) :-
    Word = A + B + Counter,
    Next = ustate(xor(B, B >> 9), C + (C << 3), rotate_left(C, 21u) + Word,
        Counter + 1u32).

generate_uint8(cast_to_uint8(Word >> 24), !S) :-
    sfc32.generate_uint32(Word, !S).

generate_uint16(cast_to_uint16(Word >> 16), !S) :-
    sfc32.generate_uint32(Word, !S).

generate_uint64(Number, !S) :-
    sfc32.generate_uint32(Low, !S),
    sfc32.generate_uint32(High, !S),
    Shifted = uint64.unchecked_left_shift(cast_to_uint64(High), 32),
    Number = uint64.plus(Shifted, cast_to_uint64(Low)).

init(Params, State) :-
    seed(0u32, 0xf16ca8bb_u32, 0x20a36f2d_u32, Params, State).
