% Tables of operators, for reading and writing terms. A higher priority binds more tightly.

:- module ops.
:- interface.

    % The ways in which one name is an operator.
:- type op_infos
    --->    op_infos(
                oi_infix            :: maybe_op_info_infix,
                oi_binary_prefix    :: maybe_op_info_binary_prefix,
                oi_prefix           :: maybe_op_info_prefix,
                oi_postfix          :: maybe_op_info_postfix
            ).
:- type maybe_op_info_infix
    --->    no_in
    ;       in(priority, arg_prio_gt_or_ge, arg_prio_gt_or_ge).
:- type maybe_op_info_binary_prefix
    --->    no_bin_pre
    ;       bin_pre(priority, arg_prio_gt_or_ge, arg_prio_gt_or_ge).
:- type maybe_op_info_prefix
    --->    no_pre
    ;       pre(priority, arg_prio_gt_or_ge).
:- type maybe_op_info_postfix
    --->    no_post
    ;       post(priority, arg_prio_gt_or_ge).

    % Whether an operand must bind more tightly than its operator, or may bind equally.
:- type arg_prio_gt_or_ge
    --->    arg_gt
    ;       arg_ge.

    % How tightly a term binds.
:- type priority
    --->    prio(uint).

    % The loosest priority that an operand may have without parentheses.
:- func min_priority_for_arg(priority, arg_prio_gt_or_ge) = priority.

    % One step looser, or tighter.
:- func decrement_priority(priority) = priority.
:- func increment_priority(priority) = priority.

    % Compare priorities.
:- pred priority_lt(priority::in, priority::in) is semidet.
:- pred priority_le(priority::in, priority::in) is semidet.
:- pred priority_gt(priority::in, priority::in) is semidet.
:- pred priority_ge(priority::in, priority::in) is semidet.

    % What the reader and the writer of terms ask about operators.
:- typeclass op_table(Table) where [
    pred lookup_infix_op(Table::in, string::in, priority::out,
        arg_prio_gt_or_ge::out, arg_prio_gt_or_ge::out) is semidet,
    pred lookup_prefix_op(Table::in, string::in,
        priority::out, arg_prio_gt_or_ge::out) is semidet,
    pred lookup_binary_prefix_op(Table::in, string::in,
        priority::out, arg_prio_gt_or_ge::out, arg_prio_gt_or_ge::out)
        is semidet,
    pred lookup_postfix_op(Table::in, string::in, priority::out,
        arg_prio_gt_or_ge::out) is semidet,
    pred is_op(Table::in, string::in) is semidet,
    pred lookup_op_infos(Table::in, string::in, op_infos::out) is semidet,
    pred lookup_operator_term(Table::in, priority::out,
        arg_prio_gt_or_ge::out, arg_prio_gt_or_ge::out) is semidet,
    func universal_priority(Table) = priority,
    func loosest_op_priority(Table) = priority,
    func tightest_op_priority(Table) = priority,
    func comma_priority(Table) = priority,
    func arg_priority(Table) = priority
].

    % Mercury's own operators.
:- type mercury_op_table.
:- type table == ops.mercury_op_table.

:- instance ops.op_table(ops.mercury_op_table).

    % Mercury's own operators.
:- func init_mercury_op_table = (ops.mercury_op_table::uo) is det.

    % The ways in which a name is one of Mercury's operators; fails if there is none.
:- pred mercury_op_table_search_op_infos(string::in, op_infos::out) is semidet.

    % The methods of op_table, for Mercury's own operators.
:- pred mercury_op_table_search_infix_op(string::in, priority::out, arg_prio_gt_or_ge::out,
    arg_prio_gt_or_ge::out) is semidet.
:- pred mercury_op_table_search_prefix_op(string::in, priority::out,
    arg_prio_gt_or_ge::out) is semidet.
:- pred mercury_op_table_search_binary_prefix_op(string::in, priority::out,
    arg_prio_gt_or_ge::out, arg_prio_gt_or_ge::out) is semidet.
:- pred mercury_op_table_search_postfix_op(string::in, priority::out,
    arg_prio_gt_or_ge::out) is semidet.
:- pred mercury_op_table_is_op(string::in) is semidet.
:- pred mercury_op_table_lookup_operator_term(priority::out, arg_prio_gt_or_ge::out,
    arg_prio_gt_or_ge::out) is det.
:- func mercury_op_table_universal_priority = priority.
:- func mercury_op_table_loosest_op_priority = priority.
:- func mercury_op_table_tightest_op_priority = priority.
:- func mercury_op_table_comma_priority = priority.
:- func mercury_op_table_arg_priority = priority.

    % One way of being an operator; fails if the name is not one in that way.
:- pred op_infos_infix_op(op_infos::in, priority::out, arg_prio_gt_or_ge::out,
    arg_prio_gt_or_ge::out) is semidet.
:- pred op_infos_prefix_op(op_infos::in, priority::out, arg_prio_gt_or_ge::out) is semidet.
:- pred op_infos_binary_prefix_op(op_infos::in, priority::out, arg_prio_gt_or_ge::out,
    arg_prio_gt_or_ge::out) is semidet.
:- pred op_infos_postfix_op(op_infos::in, priority::out, arg_prio_gt_or_ge::out) is semidet.

:- implementation.

:- import_module uint.

:- type mercury_op_table ---> mercury_op_table.

:- pragma external_pred(mercury_op_table_search_op_infos/2).

min_priority_for_arg(Priority, arg_ge) = Priority.
min_priority_for_arg(Priority, arg_gt) = increment_priority(Priority).

decrement_priority(prio(N)) = prio(N - 1u).
increment_priority(prio(N)) = prio(N + 1u).

priority_lt(prio(A), prio(B)) :- A < B.
priority_le(prio(A), prio(B)) :- A =< B.
priority_gt(prio(A), prio(B)) :- A > B.
priority_ge(prio(A), prio(B)) :- A >= B.

:- instance op_table(mercury_op_table) where [
    (lookup_infix_op(_, Name, P, L, R) :- mercury_op_table_search_infix_op(Name, P, L, R)),
    (lookup_prefix_op(_, Name, P, A) :- mercury_op_table_search_prefix_op(Name, P, A)),
    (lookup_binary_prefix_op(_, Name, P, A, B) :-
        mercury_op_table_search_binary_prefix_op(Name, P, A, B)),
    (lookup_postfix_op(_, Name, P, A) :- mercury_op_table_search_postfix_op(Name, P, A)),
    (is_op(_, Name) :- mercury_op_table_is_op(Name)),
    (lookup_op_infos(_, Name, Infos) :- mercury_op_table_search_op_infos(Name, Infos)),
    (lookup_operator_term(_, P, L, R) :- mercury_op_table_lookup_operator_term(P, L, R)),
    universal_priority(_) = mercury_op_table_universal_priority,
    loosest_op_priority(_) = mercury_op_table_loosest_op_priority,
    tightest_op_priority(_) = mercury_op_table_tightest_op_priority,
    comma_priority(_) = mercury_op_table_comma_priority,
    arg_priority(_) = mercury_op_table_arg_priority
].

init_mercury_op_table = mercury_op_table.

mercury_op_table_search_infix_op(Name, P, L, R) :- op_infos_infix_op(infos(Name), P, L, R).
mercury_op_table_search_prefix_op(Name, P, A) :- op_infos_prefix_op(infos(Name), P, A).
mercury_op_table_search_binary_prefix_op(Name, P, A, B) :-
    op_infos_binary_prefix_op(infos(Name), P, A, B).
mercury_op_table_search_postfix_op(Name, P, A) :- op_infos_postfix_op(infos(Name), P, A).
mercury_op_table_is_op(Name) :- mercury_op_table_search_op_infos(Name, _).

:- func infos(string::in) = (op_infos::out) is semidet.
infos(Name) = Infos :- mercury_op_table_search_op_infos(Name, Infos).

mercury_op_table_lookup_operator_term(prio(1380u), arg_ge, arg_gt).
mercury_op_table_universal_priority = prio(0u).
mercury_op_table_loosest_op_priority = prio(1u).
mercury_op_table_tightest_op_priority = prio(1500u).
mercury_op_table_comma_priority = prio(500u).
mercury_op_table_arg_priority = prio(501u).

op_infos_infix_op(op_infos(in(P, L, R), _, _, _), P, L, R).
op_infos_binary_prefix_op(op_infos(_, bin_pre(P, A, B), _, _), P, A, B).
op_infos_prefix_op(op_infos(_, _, pre(P, A), _), P, A).
op_infos_postfix_op(op_infos(_, _, _, post(P, A)), P, A).
