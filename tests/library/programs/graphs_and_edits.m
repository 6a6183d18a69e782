% Graph algorithms, equivalence classes and edit sequences on small inputs.

:- module graphs_and_edits.
:- interface.

:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.

:- import_module digraph.
:- import_module edit_distance.
:- import_module edit_seq.
:- import_module eqvclass.
:- import_module list.
:- import_module pair.
:- import_module set.

main(!IO) :-
    Graph = digraph.from_assoc_list([1 - 2, 2 - 3, 3 - 2, 3 - 4]),
    write_list(digraph.atsort(Graph), !IO),
    write_list(list.sort(digraph.to_assoc_list(digraph.tc(Graph))), !IO),
    Acyclic = digraph.from_assoc_list([3 - 1, 2 - 3, 2 - 1]),
    ( if digraph.tsort(Acyclic, Order) then
        Sorted = Order
    else
        Sorted = []
    ),
    write_list(Sorted, !IO),
    eqvclass.ensure_corresponding_equivalences([1, 3, 5], [2, 4, 1],
        eqvclass.init, Classes),
    write_list(eqvclass.partition_list(Classes), !IO),
    Costs = edit_distance.edit_params(2u, 2u, (func(_, _) = 3u), 1u),
    find_edit_distance(Costs, [1, 2, 3, 4], [2, 1, 3], Distance),
    io.write_line(Distance, !IO),
    find_shortest_edit_seq(edit_seq.edit_params(1u, 1u, 1u), [1, 2, 3],
        [1, 5, 3, 4], Edits),
    write_list(Edits, !IO),
    find_diff_seq([1, 2, 3], Edits, Diff),
    write_list(Diff, !IO).

:- pred write_list(list(T)::in, io::di, io::uo) is det.

write_list(List, !IO) :-
    io.write_line(List, !IO).
