% The lookups of a memo table, since it was made and since they were last asked for.
:- module memo_statistics.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int.

:- func routes(int) = int.
:- pragma memo(func(routes/1), [statistics, allow_reset]).

routes(Steps) = ( if Steps < 2 then 1 else routes(Steps - 1) + routes(Steps - 2) ).

main(!IO) :-
    report(!IO),
    print_line(routes(5), !IO),
    report(!IO),
    print_line(routes(5), !IO),
    report(!IO).

:- pred report(io::di, io::uo) is det.

report(!IO) :-
    table_statistics_for_routes_1(Statistics, !IO),
    Statistics = table_statistics.proc_table_statistics(Calls, _),
    Calls = table_statistics.table_stats_curr_prev(Now, Before),
    table_statistics.write_table_stats(table_statistics.table_stats_difference(Now, Before), !IO).
