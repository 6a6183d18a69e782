:- module week_days.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module list, string, week.

main(!IO) :- io.format("%d days\n", [i(days)], !IO).
