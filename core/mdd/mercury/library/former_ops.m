% The module `ops' as it was up to Mercury 22.01, when a lower priority bound more tightly. Nobody
% imports it by this name: semantics/loading/earlier_releases.py says when it stands for `ops'.

:- module former_ops.
:- interface.

:- import_module list.
:- use_module ops.

    % Where an operator stands among its operands.
:- type class
    --->    infix(assoc, assoc)
    ;       prefix(assoc)
    ;       binary_prefix(assoc, assoc)
    ;       postfix(assoc).

    % An `x' operand must bind more tightly than its operator, and a `y' may bind equally.
:- type assoc
    --->    x
    ;       y.

:- type priority == int.

    % One way in which a name is an operator.
:- type op_info
    --->    op_info(class, priority).

    % What the reader and the writer of terms ask about operators.
:- typeclass op_table(Table) where [
    pred lookup_infix_op(Table::in, string::in, priority::out, assoc::out, assoc::out) is semidet,
    pred lookup_prefix_op(Table::in, string::in, priority::out, assoc::out) is semidet,
    pred lookup_binary_prefix_op(Table::in, string::in, priority::out, assoc::out, assoc::out)
        is semidet,
    pred lookup_postfix_op(Table::in, string::in, priority::out, assoc::out) is semidet,
    pred lookup_op(Table::in, string::in) is semidet,
    pred lookup_op_infos(Table::in, string::in, op_info::out, list(op_info)::out) is semidet,
    pred lookup_operator_term(Table::in, priority::out, assoc::out, assoc::out) is semidet,
    func max_priority(Table) = priority,
    func arg_priority(Table) = priority
].

    % Mercury's own operators.
:- type mercury_op_table == ops.mercury_op_table.
:- type table == ops.mercury_op_table.

:- instance op_table(ops.mercury_op_table).

:- func init_mercury_op_table = (ops.mercury_op_table::uo) is det.
:- func mercury_max_priority = priority.

    % The loosest priority that an operand may have without parentheses.
:- pred adjust_priority_for_assoc(priority::in, assoc::in, priority::out) is det.

:- implementation.

:- import_module int, uint.

:- instance op_table(ops.mercury_op_table) where [
    (lookup_infix_op(_, Name, old_priority(P), old_assoc(L), old_assoc(R)) :-
        ops.mercury_op_table_search_infix_op(Name, P, L, R)),
    (lookup_prefix_op(_, Name, old_priority(P), old_assoc(A)) :-
        ops.mercury_op_table_search_prefix_op(Name, P, A)),
    (lookup_binary_prefix_op(_, Name, old_priority(P), old_assoc(A), old_assoc(B)) :-
        ops.mercury_op_table_search_binary_prefix_op(Name, P, A, B)),
    (lookup_postfix_op(_, Name, old_priority(P), old_assoc(A)) :-
        ops.mercury_op_table_search_postfix_op(Name, P, A)),
    (lookup_op(_, Name) :- ops.mercury_op_table_is_op(Name)),
    (lookup_op_infos(_, Name, First, Others) :-
        ops.mercury_op_table_search_op_infos(Name, Infos),
        old_infos(Infos) = [First | Others]),
    (lookup_operator_term(_, old_priority(P), old_assoc(L), old_assoc(R)) :-
        ops.mercury_op_table_lookup_operator_term(P, L, R)),
    max_priority(_) = mercury_max_priority,
    arg_priority(_) = old_priority(ops.mercury_op_table_arg_priority)
].

init_mercury_op_table = ops.init_mercury_op_table.

mercury_max_priority = 1200.

adjust_priority_for_assoc(Priority, y, Priority).
adjust_priority_for_assoc(Priority, x, Priority - 1).

:- func old_priority(ops.priority) = priority.
old_priority(ops.prio(P)) = 1500 - uint.cast_to_int(P).

:- func old_assoc(ops.arg_prio_gt_or_ge) = assoc.
old_assoc(ops.arg_gt) = x.
old_assoc(ops.arg_ge) = y.

:- func old_infos(ops.op_infos) = list(op_info).
old_infos(ops.op_infos(Infix, Binary, Prefix, Postfix)) = list.condense([
    ( if Infix = ops.in(P1, L, R) then [info(infix(old_assoc(L), old_assoc(R)), P1)] else [] ),
    ( if Binary = ops.bin_pre(P2, A, B) then
        [info(binary_prefix(old_assoc(A), old_assoc(B)), P2)]
    else
        []
    ),
    ( if Prefix = ops.pre(P3, C) then [info(prefix(old_assoc(C)), P3)] else [] ),
    ( if Postfix = ops.post(P4, D) then [info(postfix(old_assoc(D)), P4)] else [] )
]).

:- func info(class, ops.priority) = op_info.
info(Class, Priority) = op_info(Class, old_priority(Priority)).

%---------------------------------------------------------------------------%
% Today's methods for an old table. Each has the name of its method, after `as_'.

:- pred as_lookup_infix_op(T::in, string::in, ops.priority::out, ops.arg_prio_gt_or_ge::out,
    ops.arg_prio_gt_or_ge::out) is semidet <= op_table(T).
as_lookup_infix_op(Table, Name, new_priority(Table, P), new_assoc(L), new_assoc(R)) :-
    lookup_infix_op(Table, Name, P, L, R).

:- pred as_lookup_prefix_op(T::in, string::in, ops.priority::out, ops.arg_prio_gt_or_ge::out)
    is semidet <= op_table(T).
as_lookup_prefix_op(Table, Name, new_priority(Table, P), new_assoc(A)) :-
    lookup_prefix_op(Table, Name, P, A).

:- pred as_lookup_binary_prefix_op(T::in, string::in, ops.priority::out,
    ops.arg_prio_gt_or_ge::out, ops.arg_prio_gt_or_ge::out) is semidet <= op_table(T).
as_lookup_binary_prefix_op(Table, Name, new_priority(Table, P), new_assoc(A), new_assoc(B)) :-
    lookup_binary_prefix_op(Table, Name, P, A, B).

:- pred as_lookup_postfix_op(T::in, string::in, ops.priority::out, ops.arg_prio_gt_or_ge::out)
    is semidet <= op_table(T).
as_lookup_postfix_op(Table, Name, new_priority(Table, P), new_assoc(A)) :-
    lookup_postfix_op(Table, Name, P, A).

:- pred as_is_op(T::in, string::in) is semidet <= op_table(T).
as_is_op(Table, Name) :- lookup_op(Table, Name).

:- pred as_lookup_op_infos(T::in, string::in, ops.op_infos::out) is semidet <= op_table(T).
as_lookup_op_infos(Table, Name, Infos) :-
    lookup_op_infos(Table, Name, First, Others),
    None = ops.op_infos(ops.no_in, ops.no_bin_pre, ops.no_pre, ops.no_post),
    Infos = list.foldr(with_info(Table), [First | Others], None).

:- pred as_lookup_operator_term(T::in, ops.priority::out, ops.arg_prio_gt_or_ge::out,
    ops.arg_prio_gt_or_ge::out) is semidet <= op_table(T).
as_lookup_operator_term(Table, new_priority(Table, P), new_assoc(L), new_assoc(R)) :-
    lookup_operator_term(Table, P, L, R).

:- func as_universal_priority(T) = ops.priority <= op_table(T).
as_universal_priority(Table) = new_priority(Table, max_priority(Table) + 1).

:- func as_loosest_op_priority(T) = ops.priority <= op_table(T).
as_loosest_op_priority(Table) = new_priority(Table, max_priority(Table)).

:- func as_tightest_op_priority(T) = ops.priority <= op_table(T).
as_tightest_op_priority(Table) = new_priority(Table, 0).

:- func as_comma_priority(T) = ops.priority <= op_table(T).
as_comma_priority(Table) = new_priority(Table, arg_priority(Table) + 1).

:- func as_arg_priority(T) = ops.priority <= op_table(T).
as_arg_priority(Table) = new_priority(Table, arg_priority(Table)).

:- func new_priority(T, priority) = ops.priority <= op_table(T).
new_priority(Table, P) = ops.prio(uint.cast_from_int(int.max(0, Top - P))) :-
    Top = int.max(1500, max_priority(Table) + 1).

:- func new_assoc(assoc) = ops.arg_prio_gt_or_ge.
new_assoc(x) = ops.arg_gt.
new_assoc(y) = ops.arg_ge.

:- func with_info(T, op_info, ops.op_infos) = ops.op_infos <= op_table(T).
with_info(Table, op_info(Class, Old), ops.op_infos(Infix, Binary, Prefix, Postfix)) = Infos :-
    P = new_priority(Table, Old),
    (
        Class = infix(L, R),
        Infos = ops.op_infos(ops.in(P, new_assoc(L), new_assoc(R)), Binary, Prefix, Postfix)
    ;
        Class = binary_prefix(A, B),
        Infos = ops.op_infos(Infix, ops.bin_pre(P, new_assoc(A), new_assoc(B)), Prefix, Postfix)
    ;
        Class = prefix(A),
        Infos = ops.op_infos(Infix, Binary, ops.pre(P, new_assoc(A)), Postfix)
    ;
        Class = postfix(A),
        Infos = ops.op_infos(Infix, Binary, Prefix, ops.post(P, new_assoc(A)))
    ).
