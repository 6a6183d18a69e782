% A correct program whose tree shows the rules for negation.
% all_pairs_are_in_table is from MacLarty, Somogyi and Brown, "Divide-and-query and
% Subterm Dependency Tracking in the Mercury Declarative Debugger", section 3.
:- module all_pairs.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module list, map, pair.

:- type entry == pair(int, string).

:- type struct
    --->    struct(list(entry), list(entry)).

:- pred all_pairs_are_in_table(struct::in, map(int, string)::in) is semidet.

all_pairs_are_in_table(Struct, Table) :-
    extract_pairs(Struct, Pairs),
    not (
        list_member(Key - Value, Pairs),
        not map_search(Table, Key, Value)
    ).

:- pred extract_pairs(struct::in, list(entry)::out) is multi.

extract_pairs(struct(Pairs, _), Pairs).
extract_pairs(struct(_, Pairs), Pairs).

:- pred list_member(T::out, list(T)::in) is nondet.

list_member(X, [X | _]).
list_member(X, [_ | Xs]) :-
    list_member(X, Xs).

:- pred map_search(map(int, string)::in, int::in, string::in) is semidet.

map_search(Table, Key, Value) :-
    map.search(Table, Key, Value).

main(!IO) :-
    Entries = [1 - "one", 2 - "two"],
    Table = map.from_assoc_list(Entries),
    ( if all_pairs_are_in_table(struct([0 - "zero"], Entries), Table) then
        io.print_line("yes", !IO)
    else
        io.print_line("no", !IO)
    ).
