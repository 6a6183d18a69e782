% Timing goals. There is no profiler, so what controls one does nothing.

:- module benchmarking.
:- interface.

:- import_module bool.
:- import_module io.
:- import_module maybe.

    % Write the processor time used so far, by default to standard error. The
    % selector is "standard", "full_memory_stats" or "tabling".
:- pred report_stats(io.text_output_stream::in, string::in,
    io::di, io::uo) is det.
:- pred report_stats(string::in, io::di, io::uo) is det.
:- impure pred report_stats is det.
:- pred report_standard_stats(io.text_output_stream::in,
    io::di, io::uo) is det.
:- pred report_standard_stats(io::di, io::uo) is det.

    % Write that these statistics are not kept.
:- pred report_full_memory_stats(io.text_output_stream::in,
    io::di, io::uo) is det.
:- pred report_full_memory_stats(io::di, io::uo) is det.
:- impure pred report_full_memory_stats is det.
:- pred report_tabling_statistics(io.text_output_stream::in,
    io::di, io::uo) is det.
:- pred report_tabling_statistics(io::di, io::uo) is det.

    % Always fails.
:- pred full_memory_stats_are_available is semidet.

    % Call a goal so many times; give its last answer and the milliseconds
    % taken.
:- pred benchmark_det(pred(T1, T2), T1, T2, int, int).
:- mode benchmark_det(in(pred(in, out) is det), in, out,
    in, out) is cc_multi.
:- mode benchmark_det(in(pred(in, out) is cc_multi), in, out,
    in, out) is cc_multi.
:- pred benchmark_func(func(T1) = T2, T1, T2, int, int).
:- mode benchmark_func(in(func(in) = out is det), in, out,
    in, out) is cc_multi.
:- pred benchmark_det_io(pred(T1, T2, State, State), T1, T2, State, State,
    int, int).
:- mode benchmark_det_io(in(pred(in, out, di, uo) is det), in, out, di, uo,
    in, out) is cc_multi.

    % Exhaust a goal so many times; give its number of solutions and the
    % milliseconds taken.
:- pred benchmark_nondet(pred(T1, T2), T1, int, int, int).
:- mode benchmark_nondet(in(pred(in, out) is nondet), in, out, in, out)
    is cc_multi.

    % These do nothing.
:- pred report_memory_attribution(string::in, bool::in, io::di, io::uo) is det.
:- impure pred report_memory_attribution(string::in, bool::in) is det.
:- pred report_memory_attribution(string::in, io::di, io::uo) is det.
:- impure pred report_memory_attribution(string::in) is det.
:- pred turn_off_profiling(io::di, io::uo) is det.
:- pred turn_on_profiling(io::di, io::uo) is det.
:- impure pred turn_off_profiling is det.
:- impure pred turn_on_profiling is det.
:- pred turn_off_call_profiling(io::di, io::uo) is det.
:- pred turn_on_call_profiling(io::di, io::uo) is det.
:- impure pred turn_off_call_profiling is det.
:- impure pred turn_on_call_profiling is det.
:- pred turn_off_time_profiling(io::di, io::uo) is det.
:- pred turn_on_time_profiling(io::di, io::uo) is det.
:- impure pred turn_off_time_profiling is det.
:- impure pred turn_on_time_profiling is det.
:- pred turn_off_heap_profiling(io::di, io::uo) is det.
:- pred turn_on_heap_profiling(io::di, io::uo) is det.
:- impure pred turn_off_heap_profiling is det.
:- impure pred turn_on_heap_profiling is det.
:- pred log_threadscope_message(string::in, io::di, io::uo) is det.

    % Gives a message that no trace counts are kept.
:- pred write_out_trace_counts(string::in, maybe(string)::out,
    io::di, io::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module list.
:- use_module private_builtin.
:- import_module require.
:- import_module solutions.
:- import_module string.

:- pred processor_milliseconds(int::out, io::di, io::uo) is det.

    % Reading the clock is an I/O action, so that a replay sees the same time.
:- impure pred now(int::out) is det.

now(Milliseconds) :-
    semipure private_builtin.trace_get_io_state(IO0),
    processor_milliseconds(Milliseconds, IO0, IO),
    impure private_builtin.trace_set_io_state(IO).

report_stats(Stream, Selector, !IO) :-
    ( if Selector = "standard" then
        benchmarking.report_standard_stats(Stream, !IO)
    else if Selector = "full_memory_stats" then
        benchmarking.report_full_memory_stats(Stream, !IO)
    else if Selector = "tabling" then
        benchmarking.report_tabling_statistics(Stream, !IO)
    else
        error($pred, "unknown selector: " ++ Selector)
    ).

report_stats(Selector, !IO) :-
    benchmarking.report_stats(stderr_stream, Selector, !IO).

report_stats :-
    impure report_now("standard").

:- impure pred report_now(string::in) is det.

report_now(Selector) :-
    semipure private_builtin.trace_get_io_state(IO0),
    benchmarking.report_stats(Selector, IO0, IO),
    impure private_builtin.trace_set_io_state(IO).

report_standard_stats(Stream, !IO) :-
    processor_milliseconds(Time, !IO),
    io.format(Stream, "[Time: %d.%03d]\n", [i(Time // 1000), i(Time rem 1000)],
        !IO).

report_standard_stats(!IO) :-
    benchmarking.report_standard_stats(stderr_stream, !IO).

report_full_memory_stats(Stream, !IO) :-
    write_string(Stream, "Memory statistics are not kept.\n", !IO).

report_full_memory_stats(!IO) :-
    benchmarking.report_full_memory_stats(stderr_stream, !IO).

report_full_memory_stats :-
    impure report_now("full_memory_stats").

report_tabling_statistics(Stream, !IO) :-
    write_string(Stream, "Tabling statistics are not kept.\n", !IO).

report_tabling_statistics(!IO) :-
    benchmarking.report_tabling_statistics(stderr_stream, !IO).

full_memory_stats_are_available :-
    semidet_fail.

:- pragma promise_pure(pred(benchmark_det/5)).

benchmark_det(Goal, In, Out, Repeats, Finish - Start) :-
    impure now(Start),
    impure repeat(Goal, In, Out, Repeats),
    impure now(Finish).

:- impure pred repeat(pred(T1, T2), T1, T2, int).
:- mode repeat(in(pred(in, out) is det), in, out, in) is cc_multi.
:- mode repeat(in(pred(in, out) is cc_multi), in, out, in) is cc_multi.

repeat(Goal, In, Out, Repeats) :-
    Goal(In, Answer),
    ( if Repeats > 1 then
        impure repeat(Goal, In, Out, Repeats - 1)
    else
        impure impure_true,
        Out = Answer
    ).

benchmark_func(Function, In, Out, Repeats, Time) :-
    Goal = (pred(X::in, Y::out) is det :- Y = Function(X)),
    benchmark_det(Goal, In, Out, Repeats, Time).

benchmark_nondet(Goal, In, Count, Repeats, Time) :-
    benchmark_det(count_solutions(Goal), In, Count, Repeats, Time).

:- pred count_solutions(pred(T1, T2)::in(pred(in, out) is nondet), T1::in,
    int::out) is cc_multi.

count_solutions(Goal, In, list.length(Solutions)) :-
    unsorted_solutions((pred(Out::out) is nondet :- Goal(In, Out)), Solutions).

:- pragma promise_pure(pred(benchmark_det_io/7)).

benchmark_det_io(Goal, In, Out, !State, Repeats, Finish - Start) :-
    impure now(Start),
    repeat_with_state(Goal, In, Out, Repeats, !State),
    impure now(Finish).

:- pred repeat_with_state(pred(T1, T2, S, S)::in(pred(in, out, di, uo) is det),
    T1::in, T2::out, int::in, S::di, S::uo) is det.

repeat_with_state(Goal, In, Out, Repeats, !State) :-
    Goal(In, Answer, !State),
    ( if Repeats > 1 then
        repeat_with_state(Goal, In, Out, Repeats - 1, !State)
    else
        Out = Answer
    ).

write_out_trace_counts(_, yes("trace counts are not kept"), !IO).

:- pragma external_pred(report_memory_attribution/4).
:- pragma external_pred(report_memory_attribution/2).
:- pragma external_pred(report_memory_attribution/3).
:- pragma external_pred(report_memory_attribution/1).
:- pragma external_pred(turn_off_profiling/2).
:- pragma external_pred(turn_on_profiling/2).
:- pragma external_pred(turn_off_profiling/0).
:- pragma external_pred(turn_on_profiling/0).
:- pragma external_pred(turn_off_call_profiling/2).
:- pragma external_pred(turn_on_call_profiling/2).
:- pragma external_pred(turn_off_call_profiling/0).
:- pragma external_pred(turn_on_call_profiling/0).
:- pragma external_pred(turn_off_time_profiling/2).
:- pragma external_pred(turn_on_time_profiling/2).
:- pragma external_pred(turn_off_time_profiling/0).
:- pragma external_pred(turn_on_time_profiling/0).
:- pragma external_pred(turn_off_heap_profiling/2).
:- pragma external_pred(turn_on_heap_profiling/2).
:- pragma external_pred(turn_off_heap_profiling/0).
:- pragma external_pred(turn_on_heap_profiling/0).
:- pragma external_pred(log_threadscope_message/3).
:- pragma external_pred(processor_milliseconds/3).
