% Variables that are updated in place, and keep their values on backtracking.

:- module mutvar.
:- interface.

:- type mutvar(T).

    % A new variable, with a value or as yet without.
:- impure pred new_mutvar(T, mutvar(T)).
:- mode new_mutvar(in, out) is det.
:- mode new_mutvar(di, uo) is det.
:- impure pred new_mutvar0(mutvar(T)).
:- mode new_mutvar0(uo) is det.

    % The value of a variable. Throws if it has none.
:- impure pred get_mutvar(mutvar(T), T).
:- mode get_mutvar(in, uo) is det.

    % Give a variable a value, or take its value away.
:- impure pred set_mutvar(mutvar(T), T).
:- mode set_mutvar(in, in) is det.
:- impure pred clear_mutvar(mutvar(T)).
:- mode clear_mutvar(in) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- pragma external_pred(new_mutvar/2).
:- pragma external_pred(new_mutvar0/1).
:- pragma external_pred(get_mutvar/2).
:- pragma external_pred(set_mutvar/2).
:- pragma external_pred(clear_mutvar/1).
