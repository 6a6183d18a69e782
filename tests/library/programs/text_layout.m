% Both pretty printers keep within a width, and within limits.

:- module text_layout.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module deconstruct, int, list, map, pretty_printer, string.builder.

:- import_module string.
:- use_module pprint.

:- type tree ---> leaf ; fork(tree, int, tree) ; tree / tree.

main(!IO) :-
    Tree = fork(fork(leaf, 1, leaf), 2, leaf / (leaf / leaf)),
    show(pp_params(78, 9, linear(99)), format(Tree), !IO),
    show(pp_params(24, 9, linear(99)), format(Tree), !IO),
    show(pp_params(78, 9, triangular(3)), format(Tree), !IO),
    show(pp_params(16, 2, linear(99)), format(1 .. 30), !IO),
    show(pp_params(78, 9, linear(6)), count_from(1), !IO),
    show(pp_params(78, 9, linear(99)), format(map.singleton("k", 'v')), !IO),
    Block = group([str("begin "), indent("| ", [nl, str("body ")]), nl, str("end")]),
    show(pp_params(14, 9, linear(9)), Block, !IO),
    show(pp_params(13, 9, linear(9)), Block, !IO),
    set_default_formatter("builtin", "int", 0, func(_, _) = str("#"), !IO),
    write_doc(docs([format({1, "one"}), hard_nl]), !IO),
    print_line(pprint.to_string(24, pprint.to_doc(Tree)), !IO),
    print_line(pprint.to_string(78, pprint.to_doc(3, 1 .. 9)), !IO).

:- func count_from(int) = doc.
count_from(N) = docs([format(N), str(" "), format_susp((func) = count_from(N + 1))]).

:- pred show(pp_params::in, doc::in, io::di, io::uo) is det.
show(Params, Doc, !IO) :-
    get_default_formatter_map(Formatters, !IO),
    put_doc(builder.handle, canonicalize, Formatters, Params, Doc, builder.init, Built),
    print_line(replace_all(builder.to_string(Built), " \n", "\n") : string, !IO).
