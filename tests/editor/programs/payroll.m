% Reads time sheets from standard input and prints pay slips. It has two planted bugs: weekend hours
% are added to the wrong total in sheets.m, and staff.m asks too much of those who may stand in.
:- module payroll.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module list, map, string, int, sheets, wages, staff.

main(!IO) :-
    read_lines(Lines, !IO),
    Entries = list.filter_map(parse_entry, Lines),
    Totals = totals(Entries),
    map.foldl(print_slip, Totals, !IO),
    Covers = cover_for("ada"),
    io.format("ada can be covered by %s\n", [s(string.join_list(", ", Covers))], !IO).

:- pred print_slip(string::in, hours::in, io::di, io::uo) is det.
print_slip(Name, Hours, !IO) :-
    Slip = slip_for(employee_named(Name), Hours),
    io.format("%-8s gross %6d tax %5d net %6d\n",
        [s(Name), i(Slip ^ gross), i(Slip ^ tax), i(Slip ^ net)], !IO).

:- pred read_lines(list(string)::out, io::di, io::uo) is det.
read_lines(Lines, !IO) :-
    io.read_line_as_string(Result, !IO),
    (
        Result = ok(Line),
        read_lines(Rest, !IO),
        Lines = [string.strip(Line) | Rest]
    ;
        ( Result = eof ; Result = error(_) ),
        Lines = []
    ).
