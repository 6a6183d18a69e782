% Pairs, written `First - Second'.

:- module pair.
:- interface.

    % Two values side by side.
:- type pair(T1, T2)
    --->    (T1 - T2).
:- type pair(T) == pair(T, T).

    % A pair whose halves have the given insts.
:- inst pair(I1, I2) for pair/2
    --->    (I1 - I2).
:- inst pair(I) == pair(I, I).

    % The first half.
:- func fst(pair(T1, T2)) = T1.
:- pred fst(pair(T1, T2)::in, T1::out) is det.

    % The second half.
:- func snd(pair(T1, T2)) = T2.
:- pred snd(pair(T1, T2)::in, T2::out) is det.

    % Make a pair.
:- func pair(T1, T2) = pair(T1, T2).

%-----------------------------------------------------------------------------%

:- implementation.

fst(First - _) = First.

fst(First - _, First).

snd(_ - Second) = Second.

snd(_ - Second, Second).

pair(First, Second) = First - Second.
