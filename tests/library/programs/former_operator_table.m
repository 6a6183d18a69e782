% A table of operators in the form of release 22.01, used by today's reader and writer of terms.
:- module former_operator_table.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module list, ops, parser, term, term_io, varset.

:- type arrows ---> arrows.

:- pred arrow(string::in, op_info::out) is semidet.
arrow("to", op_info(infix(x, y), 700)).
arrow("from", op_info(infix(y, x), 300)).
arrow("back", op_info(postfix(x), 100)).

:- instance ops.op_table(arrows) where [
    (lookup_infix_op(_, Name, P, L, R) :- arrow(Name, op_info(infix(L, R), P))),
    (lookup_prefix_op(_, Name, P, A) :- lookup_prefix_op(init_mercury_op_table, Name, P, A)),
    (lookup_binary_prefix_op(_, _, 0, x, x) :- semidet_fail),
    (lookup_postfix_op(_, Name, P, A) :- arrow(Name, op_info(postfix(A), P))),
    (lookup_op(_, Name) :- arrow(Name, _)),
    (lookup_op_infos(_, Name, Info, []) :- arrow(Name, Info)),
    (lookup_operator_term(_, 0, x, x) :- semidet_fail),
    max_priority(_) = 1200,
    arg_priority(_) = 999
].

main(!IO) :-
    Text = "a to b from c from d back to f(e to g).",
    read_term_from_string_with_op_table(arrows, "text", Text, _, Result : read_term),
    ( if Result = term(Vars, Term) then
        write_term_nl(Vars, Term, !IO),
        write_term_nl_with_op_table(arrows, Vars, Term, !IO)
    else
        io.print_line(Result, !IO)
    ),
    ( if lookup_op_infos(init_mercury_op_table, "*", Times, Others) then
        io.print_line([Times | Others], !IO)
    else
        true
    ),
    io.print_line(ops.arg_priority(init_mercury_op_table), !IO).
