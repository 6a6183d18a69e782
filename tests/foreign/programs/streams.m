:- module streams.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module io.environment, maybe.

main(!IO) :-
    io.write_string("Mercury, ", !IO),
    talk(!IO),
    read_number(N, !IO),
    io.read_line_as_string(Rest, !IO),
    read_number(M, !IO),
    io.print_line({N, Rest, M}, !IO),
    set_environment_var("MDD_FROM_MERCURY", "hello", _, !IO),
    run_child(!IO),
    get_environment_var("MDD_FROM_C", Value, !IO),
    io.print_line(Value, !IO).

:- pred talk(io::di, io::uo) is det.
:- pragma foreign_proc("C", talk(_IO0::di, _IO::uo), [promise_pure], "
    printf(""C, "");
    fputs(""its errors, "", stderr);
    putchar(0xC3);
    putchar(0xA9);
    puts(""."");
").

:- pred read_number(int::out, io::di, io::uo) is det.
:- pragma foreign_proc("C", read_number(N::out, _IO0::di, _IO::uo), [promise_pure],
    "if (scanf(""%ld"", &N) != 1) N = -1;").

:- pred run_child(io::di, io::uo) is det.
:- pragma foreign_proc("C", run_child(_IO0::di, _IO::uo), [promise_pure], "
    printf(""before, "");
    if (write(fileno(stdout), ""raw, "", 5) && system(""echo $MDD_FROM_MERCURY"") == 0) {
        puts(""after"");
    }
    setenv(""MDD_FROM_C"", ""bye"", 1);
").
