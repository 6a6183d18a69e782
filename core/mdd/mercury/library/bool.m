% Truth values as data.

:- module bool.
:- interface.

:- import_module enum.
:- import_module list.

    % A truth value; `no' sorts before `yes'.
:- type bool
    --->    no
    ;       yes.

    % `no' is 0 and `yes' is 1.
:- instance enum(bool).

    % The opposite truth value.
:- func not(bool) = bool.
:- pred not(bool::in, bool::out) is det.

    % Whether either is `yes'.
:- func or(bool, bool) = bool.
:- pred or(bool::in, bool::in, bool::out) is det.

    % Whether exactly one is `yes'.
:- func xor(bool, bool) = bool.

    % Whether both are `yes'.
:- func and(bool, bool) = bool.
:- pred and(bool::in, bool::in, bool::out) is det.

    % Whether any item is `yes'.
:- func or_list(list(bool)) = bool.
:- pred or_list(list(bool)::in, bool::out) is det.

    % Whether every item is `yes'.
:- func and_list(list(bool)) = bool.
:- pred and_list(list(bool)::in, bool::out) is det.

    % Whether the test succeeds.
:- func pred_to_bool((pred)::in((pred) is semidet)) = (bool::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- instance enum(bool) where [
    func(to_int/1) is bool_to_int,
    pred(from_int/2) is int_to_bool
].

:- func bool_to_int(bool) = int.

bool_to_int(no) = 0.
bool_to_int(yes) = 1.

:- pred int_to_bool(int::in, bool::out) is semidet.

int_to_bool(0, no).
int_to_bool(1, yes).

not(no) = yes.
not(yes) = no.

not(no, yes).
not(yes, no).

or(no, Other) = Other.
or(yes, _) = yes.

or(no, Other, Other).
or(yes, _, yes).

xor(A, B) = ( if A = B then no else yes ).

and(no, _) = no.
and(yes, Other) = Other.

and(no, _, no).
and(yes, Other, Other).

or_list(Bools) = ( if list.contains(Bools, yes) then yes else no ).

or_list(Bools, or_list(Bools)).

and_list(Bools) = ( if list.contains(Bools, no) then no else yes ).

and_list(Bools, and_list(Bools)).

pred_to_bool(Test) = ( if call(Test) then yes else no ).
