% Pseudo-random numbers. The generators are in the submodules. A generator is
% either one ground value (`random') or fixed parameters with a unique state
% (`urandom'); each operation comes in both styles.

:- module random.
:- interface.

:- include_module sfc16.
:- include_module sfc32.
:- include_module sfc64.
:- include_module system_rng.

:- import_module array.
:- import_module io.
:- import_module list.

    % Generators that are ground values.
:- typeclass random(R) where [
    pred generate_uint8(uint8::out, R::in, R::out) is det,
    pred generate_uint16(uint16::out, R::in, R::out) is det,
    pred generate_uint32(uint32::out, R::in, R::out) is det,
    pred generate_uint64(uint64::out, R::in, R::out) is det
].

    % Generators with parameters P and a unique state S.
:- typeclass urandom(P, S) <= (P -> S) where [
    pred generate_uint8(P::in, uint8::out, S::di, S::uo) is det,
    pred generate_uint16(P::in, uint16::out, S::di, S::uo) is det,
    pred generate_uint32(P::in, uint32::out, S::di, S::uo) is det,
    pred generate_uint64(P::in, uint64::out, S::di, S::uo) is det
].

    % Unique states that can be split into two that give the same numbers.
:- typeclass urandom_dup(S) where [
    pred urandom_dup(S::di, S::uo, S::uo) is det
].

    % One of the Range numbers from Start. Throws unless Range is from 1 to 2 ^
    % 32 - 1.
:- pred uniform_int_in_range(int::in, int::in, int::out, R::in, R::out)
    is det <= random(R).
:- pred uniform_int_in_range(P::in, int::in, int::in, int::out, S::di, S::uo)
    is det <= urandom(P, S).
:- pred uniform_uint_in_range(uint::in, uint::in, uint::out, R::in, R::out)
    is det <= random(R).
:- pred uniform_uint_in_range(P::in, uint::in, uint::in, uint::out,
    S::di, S::uo) is det <= urandom(P, S).

    % A float from Start up to but excluding Start + Range; or from 0.0 to 1.0.
:- pred uniform_float_in_range(float::in, float::in, float::out, R::in, R::out)
    is det <= random(R).
:- pred uniform_float_in_range(P::in, float::in, float::in, float::out,
    S::di, S::uo) is det <= urandom(P, S).
:- pred uniform_float_in_01(float::out, R::in, R::out) is det <= random(R).
:- pred uniform_float_in_01(P::in, float::out, S::di, S::uo) is det
    <= urandom(P, S).

    % A float that is less than Delta away from Mid.
:- pred uniform_float_around_mid(float::in, float::in, float::out,
    R::in, R::out) is det <= random(R).
:- pred uniform_float_around_mid(P::in, float::in, float::in, float::out,
    S::di, S::uo) is det <= urandom(P, S).

    % Two independent normal variates; by default, of mean 0.0 and deviation
    % 1.0.
:- pred normal_floats(float::in, float::in, float::out, float::out,
    R::in, R::out) is det <= random(R).
:- pred normal_floats(float::out, float::out, R::in, R::out) is det
    <= random(R).
:- pred normal_floats(P::in, float::in, float::in, float::out, float::out,
    S::di, S::uo) is det <= urandom(P, S).
:- pred normal_floats(P::in, float::out, float::out, S::di, S::uo) is det
    <= urandom(P, S).

    % A permutation.
:- pred shuffle_list(list(T)::in, list(T)::out, R::in, R::out) is det
    <= random(R).
:- pred shuffle_list(P::in, list(T)::in, list(T)::out, S::di, S::uo) is det
    <= urandom(P, S).
:- pred shuffle_array(array(T)::array_di, array(T)::array_uo, R::in, R::out)
    is det <= random(R).
:- pred shuffle_array(P::in, array(T)::array_di, array(T)::array_uo,
    S::di, S::uo) is det <= urandom(P, S).

:- type urandom_params(R).
:- type urandom_state(R).
:- instance urandom(urandom_params(R), urandom_state(R)) <= random(R).
:- instance urandom_dup(urandom_state(R)) <= random(R).

    % A ground generator in the unique style.
:- pred make_urandom(R::in, urandom_params(R)::out, urandom_state(R)::uo)
    is det.

:- type shared_random(P, S).
:- instance random(shared_random(P, S)) <= (urandom(P, S), urandom_dup(S)).

    % A unique generator in the ground style. Each use copies the state.
:- func make_shared_random(P::in, S::di) = (shared_random(P, S)::out) is det.

:- type io_random(R).
:- type io_urandom(P, S).
:- instance urandom(io_random(R), io) <= random(R).
:- instance urandom(io_urandom(P, S), io) <= urandom(P, S).

    % A generator whose state is part of the I/O state.
:- pred make_io_random(R::in, io_random(R)::out, io::di, io::uo) is det
    <= random(R).
:- pred make_io_urandom(P::in, S::di, io_urandom(P, S)::out, io::di, io::uo)
    is det <= urandom(P, S).

    % The weak linear congruential generator that older programs use.
:- type supply.

    % A supply with this seed.
:- pred init(int::in, supply::uo) is det.

    % A number from 0 to `randmax'; or one of the Range numbers from Low.
:- pred random(int, supply, supply).
:- mode random(out, mdi, muo) is det.
:- mode random(out, in, out) is det.
:- pred random(int, int, int, supply, supply).
:- mode random(in, in, out, mdi, muo) is det.
:- mode random(in, in, out, in, out) is det.

    % The largest number of a supply, and how many different ones it has.
:- pred randmax(int, supply, supply).
:- mode randmax(out, mdi, muo) is det.
:- mode randmax(out, in, out) is det.
:- pred randcount(int, supply, supply).
:- mode randcount(out, mdi, muo) is det.
:- mode randcount(out, in, out) is det.

    % A permutation drawn from a supply.
:- pred permutation(list(T), list(T), supply, supply).
:- mode permutation(in, out, mdi, muo) is det.
:- mode permutation(in, out, in, out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module float.
:- import_module int.
:- use_module math.
:- use_module store.
:- use_module uint.
:- use_module uint32.
:- use_module uint64.

uniform_int_in_range(Start, Range, Number, !R) :-
    as_unique(uniform_int_in_range(urandom_params, Start, Range), Number, !R).

uniform_uint_in_range(Start, Range, Number, !R) :-
    as_unique(uniform_uint_in_range(urandom_params, Start, Range), Number, !R).

uniform_float_in_range(Start, Range, Number, !R) :-
    as_unique(uniform_float_in_range(urandom_params, Start, Range), Number, !R).

uniform_float_in_01(Number, !R) :-
    as_unique(uniform_float_in_01(urandom_params), Number, !R).

uniform_float_around_mid(Mid, Delta, Number, !R) :-
    as_unique(uniform_float_around_mid(urandom_params, Mid, Delta), Number, !R).

normal_floats(Mean, Deviation, Mean + Deviation * U, Mean + Deviation * V,
        !R) :-
    normal_floats(U, V, !R).

normal_floats(U, V, !R) :-
    as_unique(normal_pair(urandom_params), {U, V}, !R).

shuffle_list(Items, Shuffled, !R) :-
    as_unique(shuffle_list(urandom_params, Items), Shuffled, !R).

shuffle_array(Array, array.from_list(Shuffled), !R) :-
    shuffle_list(array.to_list(Array), Shuffled, !R).

:- pred as_unique(
    pred(T, urandom_state(R), urandom_state(R))::in(pred(out, di, uo) is det),
    T::out, R::in, R::out) is det.

as_unique(Draw, Drawn, Before, After) :-
    Draw(Drawn, unsafe_promise_unique(urandom_state(Before)), urandom_state(After)).

uniform_int_in_range(P, Start, Range, Start + uint32.cast_to_int(Offset), !S) :-
    below(P, uint32.det_from_int(Range), Offset, !S).

uniform_uint_in_range(P, Start, Range, Number, !S) :-
    below(P, uint32.cast_from_uint(Range), Offset, !S),
    Number = uint.plus(Start, uint32.cast_to_uint(Offset)).

    % A draw from the uneven remainder of the 32-bit range is rejected.
:- pred below(P::in, uint32::in, uint32::out, S::di, S::uo) is det
    <= urandom(P, S).

below(P, Range, Number, !S) :-
    generate_uint32(P, Bits, !S),
    Scaled = uint32.'//'(Bits, uint32.'//'(uint32.max_uint32, Range)),
    ( if Scaled @< Range then Number = Scaled else below(P, Range, Number, !S) ).

uniform_float_in_range(P, Start, Range, Start + Range * Fraction, !S) :-
    uniform_float_in_01(P, Fraction, !S).

uniform_float_in_01(P, Fraction, !S) :-
    generate_uint64(P, Bits, !S),
    Fraction = cast_from_uint64(Bits) / 18446744073709551616.0.

uniform_float_around_mid(P, Mid, Delta, Number, !S) :-
    uniform_float_in_01(P, Fraction, !S),
    ( if Fraction = 0.0 then
        uniform_float_around_mid(P, Mid, Delta, Number, !S)
    else
        Number = Mid + Delta * (2.0 * Fraction - 1.0)
    ).

normal_floats(P, Mean, Deviation, Mean + Deviation * U, Mean + Deviation * V,
        !S) :-
    normal_pair(P, {U, V}, !S).

normal_floats(P, U, V, !S) :-
    normal_pair(P, {U, V}, !S).

    % Marsaglia's polar method.
:- pred normal_pair(P::in, {float, float}::out, S::di, S::uo) is det
    <= urandom(P, S).

normal_pair(P, Pair, !S) :-
    uniform_float_around_mid(P, 0.0, 1.0, X, !S),
    uniform_float_around_mid(P, 0.0, 1.0, Y, !S),
    Square = X * X + Y * Y,
    ( if Square > 0.0, Square < 1.0 then
        Scale = math.sqrt(-2.0 * math.ln(Square) / Square),
        Pair = {X * Scale, Y * Scale}
    else
        normal_pair(P, Pair, !S)
    ).

shuffle_list(P, Items, array.to_list(Shuffled), !S) :-
    shuffle_array(P, array.from_list(Items), Shuffled, !S).

shuffle_array(P, !Array, !S) :-
    shuffle_from(P, 0, !Array, !S).

:- pred shuffle_from(P::in, int::in, array(T)::array_di, array(T)::array_uo,
    S::di, S::uo) is det <= urandom(P, S).

shuffle_from(P, Index, !Array, !S) :-
    ( if Index < size(!.Array) then
        uniform_int_in_range(P, 0, size(!.Array), Chosen, !S),
        swap(Index, Chosen, !Array),
        shuffle_from(P, Index + 1, !Array, !S)
    else
        true
    ).

:- type urandom_params(R)
    --->    urandom_params.

:- type urandom_state(R)
    --->    urandom_state(R).

:- instance urandom(urandom_params(R), urandom_state(R)) <= random(R) where [
    ( generate_uint8(_, N, !S) :- in_state(generate_uint8, N, !S) ),
    ( generate_uint16(_, N, !S) :- in_state(generate_uint16, N, !S) ),
    ( generate_uint32(_, N, !S) :- in_state(generate_uint32, N, !S) ),
    ( generate_uint64(_, N, !S) :- in_state(generate_uint64, N, !S) )
].

:- instance urandom_dup(urandom_state(R)) <= random(R) where [
    urandom_dup(S, unsafe_promise_unique(S), unsafe_promise_unique(S))
].

make_urandom(R, urandom_params, unsafe_promise_unique(urandom_state(R))).

:- pred in_state(pred(T, R, R)::in(pred(out, in, out) is det), T::out,
    urandom_state(R)::di, urandom_state(R)::uo) is det.

in_state(Draw, Drawn, urandom_state(Before), unsafe_promise_unique(urandom_state(After))) :-
    Draw(Drawn, Before, After).

:- type shared_random(P, S)
    --->    shared_random(P, S).

:- instance random(shared_random(P, S)) <= (urandom(P, S), urandom_dup(S))
        where [
    ( generate_uint8(N, !R) :- on_copy(generate_uint8, N, !R) ),
    ( generate_uint16(N, !R) :- on_copy(generate_uint16, N, !R) ),
    ( generate_uint32(N, !R) :- on_copy(generate_uint32, N, !R) ),
    ( generate_uint64(N, !R) :- on_copy(generate_uint64, N, !R) )
].

make_shared_random(P, S) = shared_random(P, S).

:- pred on_copy(pred(P, T, S, S)::in(pred(in, out, di, uo) is det), T::out,
    shared_random(P, S)::in, shared_random(P, S)::out) is det
    <= urandom_dup(S).

on_copy(Draw, Drawn, shared_random(P, Before), shared_random(P, After)) :-
    urandom_dup(unsafe_promise_unique(Before), _, Copy),
    Draw(P, Drawn, Copy, After).

:- type io_random(R)
    --->    io_random(io_urandom(urandom_params(R), urandom_state(R))).

:- type io_urandom(P, S)
    --->    io_urandom(P, store.io_mutvar(S)).

:- instance urandom(io_random(R), io) <= random(R) where [
    ( generate_uint8(io_random(P), N, !IO) :- generate_uint8(P, N, !IO) ),
    ( generate_uint16(io_random(P), N, !IO) :- generate_uint16(P, N, !IO) ),
    ( generate_uint32(io_random(P), N, !IO) :- generate_uint32(P, N, !IO) ),
    ( generate_uint64(io_random(P), N, !IO) :- generate_uint64(P, N, !IO) )
].

:- instance urandom(io_urandom(P, S), io) <= urandom(P, S) where [
    ( generate_uint8(G, N, !IO) :- in_io(generate_uint8, G, N, !IO) ),
    ( generate_uint16(G, N, !IO) :- in_io(generate_uint16, G, N, !IO) ),
    ( generate_uint32(G, N, !IO) :- in_io(generate_uint32, G, N, !IO) ),
    ( generate_uint64(G, N, !IO) :- in_io(generate_uint64, G, N, !IO) )
].

make_io_random(R, io_random(Generator), !IO) :-
    make_urandom(R, P, S),
    make_io_urandom(P, S, Generator, !IO).

make_io_urandom(P, S, io_urandom(P, Variable), !IO) :-
    store.new_mutvar(S, Variable, !IO).

:- pred in_io(pred(P, T, S, S)::in(pred(in, out, di, uo) is det),
    io_urandom(P, S)::in, T::out, io::di, io::uo) is det.

in_io(Draw, io_urandom(P, Variable), Drawn, !IO) :-
    store.get_mutvar(Variable, Before, !IO),
    Draw(P, Drawn, unsafe_promise_unique(Before), After),
    store.set_mutvar(Variable, After, !IO).

:- type supply
    --->    rs(int).

:- func modulus = int.

modulus = 233280.

init(Seed, unsafe_promise_unique(rs(Seed))).

random(Number, rs(Previous), unsafe_promise_unique(rs(Number))) :-
    Number = (Previous * 9301 + 49297) mod modulus.

random(Low, Range, Low + Range * Number // modulus, !Supply) :-
    random(Number, !Supply).

randmax(modulus - 1, !Supply).

randcount(modulus, !Supply).

permutation(Items, Permuted, Before, unsafe_promise_unique(After)) :-
    draw_all(length(Items), array.from_list(Items), [], Permuted,
        Before, After).

    % Draw the first Count elements, filling each gap with the last of them.
:- pred draw_all(int::in, array(T)::array_di, list(T)::in, list(T)::out,
    supply::in, supply::out) is det.

draw_all(Count, !.Pool, !Drawn, !Supply) :-
    ( if Count > 0 then
        random(0, Count, Index, !Supply),
        !:Drawn = [array.lookup(!.Pool, Index) | !.Drawn],
        swap(Index, Count - 1, !Pool),
        draw_all(Count - 1, !.Pool, !Drawn, !Supply)
    else
        true
    ).
