% Types whose values can be numbered.

:- module enum.
:- interface.

    % Each value has its own int; `from_int' fails on any other int.
:- typeclass enum(T) where [
    func to_int(T) = int,
    pred from_int(int::in, T::out) is semidet
].

    % Each value has its own uint; `from_uint' fails on any other uint.
:- typeclass uenum(T) where [
    func to_uint(T) = uint,
    pred from_uint(uint::in, T::out) is semidet
].

    % The value with this number; fails if there is none.
:- func from_int(int) = T is semidet <= enum(T).

    % The value with this number; throws if there is none.
:- func det_from_int(int) = T <= enum(T).
:- func det_from_uint(uint) = T <= uenum(T).

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module require.

from_int(Number) = Value :-
    from_int(Number, Value).

det_from_int(Number) = Value :-
    ( if from_int(Number, Found) then
        Value = Found
    else
        unexpected($pred, "from_int failed")
    ).

det_from_uint(Number) = Value :-
    ( if from_uint(Number, Found) then
        Value = Found
    else
        unexpected($pred, "from_uint failed")
    ).
