% How a memo table has been used, as the attribute `statistics' of `pragma memo' reports it.
%
% A table here is one dictionary, not a trie with a step for each argument, so it reports no steps
% and no separate table of answers.

:- module table_statistics.
:- interface.

:- import_module io, list, maybe.

:- type proc_table_statistics
    --->    proc_table_statistics(
                call_table_stats :: table_stats_curr_prev,
                maybe_answer_table_stats :: maybe(table_stats_curr_prev)
            ).

:- type table_stats_curr_prev
    --->    table_stats_curr_prev(
                current_stats :: table_stats,
                stats_at_last_call :: table_stats
            ).

:- type table_stats
    --->    table_stats(
                num_lookups :: int,
                num_lookups_is_dupl :: int,
                step_statistics :: list(table_step_stats)
            ).

:- type table_step_kind
    --->    table_step_dummy
    ;       table_step_int
    ;       table_step_char
    ;       table_step_string
    ;       table_step_float
    ;       table_step_enum
    ;       table_step_foreign_enum
    ;       table_step_general
    ;       table_step_general_addr
    ;       table_step_general_poly
    ;       table_step_general_poly_addr
    ;       table_step_typeinfo
    ;       table_step_typeclassinfo
    ;       table_step_promise_implied
    ;       table_step_int8
    ;       table_step_uint8
    ;       table_step_int16
    ;       table_step_uint16
    ;       table_step_int32
    ;       table_step_uint32
    ;       table_step_int64
    ;       table_step_uint64.

:- type table_step_stats
    --->    table_step_stats(
                table_step_var_name :: string,
                table_step_num_lookups :: int,
                table_step_num_lookups_is_dupl :: int,
                table_step_detail :: table_step_stat_details
            ).

:- type table_step_stat_details
    --->    step_stats_none
    ;       step_stats_start(
                start_num_node_allocs :: int,
                start_num_node_bytes :: int
            )
    ;       step_stats_enum(
                enum_num_node_allocs :: int,
                enum_num_node_bytes :: int
            )
    ;       step_stats_hash(
                hash_num_table_allocs :: int,
                hash_num_table_bytes :: int,
                hash_num_link_chunk_allocs :: int,
                hash_num_link_chunk_bytes :: int,
                hash_num_num_key_compares_not_dupl :: int,
                hash_num_num_key_compares_dupl :: int,
                hash_num_resizes :: int,
                hash_resizes_num_old_entries :: int,
                hash_resizes_num_new_entries :: int
            )
    ;       step_stats_du(
                du_num_node_allocs :: int,
                du_num_node_bytes :: int,
                du_num_arg_lookups :: int,
                du_num_exist_lookups :: int,
                du_enum_num_node_allocs :: int,
                du_enum_num_node_bytes :: int,
                du_hash_num_table_allocs :: int,
                du_hash_num_table_bytes :: int,
                du_hash_num_link_chunk_allocs :: int,
                du_hash_num_link_chunk_bytes :: int,
                du_hash_num_num_key_compares_not_dupl :: int,
                du_hash_num_num_key_compares_dupl :: int,
                du_hash_num_resizes :: int,
                du_hash_resizes_num_old_entries :: int,
                du_hash_resizes_num_new_entries :: int
            )
    ;       step_stats_poly(
                poly_du_num_node_allocs :: int,
                poly_du_num_node_bytes :: int,
                poly_du_num_arg_lookups :: int,
                poly_du_num_exist_lookups :: int,
                poly_enum_num_node_allocs :: int,
                poly_enum_num_node_bytes :: int,
                poly_hash_num_table_allocs :: int,
                poly_hash_num_table_bytes :: int,
                poly_hash_num_link_chunk_allocs :: int,
                poly_hash_num_link_chunk_bytes :: int,
                poly_hash_num_num_key_compares_not_dupl :: int,
                poly_hash_num_num_key_compares_dupl :: int,
                poly_hash_num_resizes :: int,
                poly_hash_resizes_num_old_entries :: int,
                poly_hash_resizes_num_new_entries :: int
            ).

    % The first's counts of lookups less the second's, with the steps of the first.
:- func table_stats_difference(table_stats, table_stats) = table_stats.

    % Write the counts of lookups.
:- pred write_table_stats(table_stats::in, io::di, io::uo) is det.
:- pred write_table_stats(io.text_output_stream::in, table_stats::in, io::di, io::uo) is det.

    % The statistics of a table that was never used.
:- func dummy_proc_table_statistics = proc_table_statistics.

    % What `table_statistics_for_...' calls, with the qualified name of the tabled predicate.
:- pred statistics_of(string::in, proc_table_statistics::out, io::di, io::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module float, int, string.

table_stats_difference(table_stats(Lookups, Found, Steps), table_stats(OldLookups, OldFound, _)) =
    table_stats(Lookups - OldLookups, Found - OldFound, Steps).

write_table_stats(Stats, !IO) :-
    io.output_stream(Stream, !IO),
    write_table_stats(Stream, Stats, !IO).

write_table_stats(Stream, table_stats(Lookups, Found, _), !IO) :-
    io.format(Stream, "%-45s %9d\n", [s("number of lookups:"), i(Lookups)], !IO),
    ( if Lookups > 0 then
        write_share(Stream, "successful lookups (old calls)", Found, Lookups, !IO),
        write_share(Stream, "unsuccessful lookups (new calls)", Lookups - Found, Lookups, !IO)
    else
        true
    ).

:- pred write_share(io.text_output_stream::in, string::in, int::in, int::in, io::di, io::uo) is det.

write_share(Stream, What, Part, Whole, !IO) :-
    Share = string.format("(%.2f%%)", [f(100.0 * float(Part) / float(Whole))]),
    io.format(Stream, "%-45s %9d %9s\n", [s("number of " ++ What ++ ":"), i(Part), s(Share)], !IO).

dummy_proc_table_statistics = proc_table_statistics(table_stats_curr_prev(None, None), no) :-
    None = table_stats(0, 0, []).

statistics_of(Name, proc_table_statistics(table_stats_curr_prev(Now, Before), no), !IO) :-
    counts(Name, Now, Before, !IO).

    % The counts now, and those that the last call gave.
:- pred counts(string::in, table_stats::out, table_stats::out, io::di, io::uo) is det.
:- pragma external_pred(counts/5).
