:- module week_hours.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list, string, week.

main(!IO) :- io.format("%d hours\n", [i(24 * days)], !IO).
