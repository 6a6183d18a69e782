% string.format gives what C's printf does, and explains a misfit.

:- module text_format.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.

:- implementation.
:- import_module exception, float, list, string.

main(!IO) :-
    each(["%d", "%5d", "%-5d", "%05d", "%+d", "% d", "%.3d", "%06.3d"], [i(42), i(-42)], !IO),
    each(["%x", "%#X", "%#o", "%u", "%#06x", "%.0x"], [u(0u), i(255), i8(-1i8)], !IO),
    each(["%f", "%.0f", "%8.2f", "%-8.1f", "%+e", "%g", "%#.3G"],
        [f(2.5), f(-1.0e-7), f(infinity)], !IO),
    each(["%s", "%4s", "%-4s", "%.1s"], [s("éa")], !IO),
    io.format("%*d|%-*d|%.*f|%3c|100%%\n", [i(4), i(1), i(3), i(2), i(1), f(0.25), c('x')], !IO),
    misfit("%d and %d", [i(1)], !IO),
    misfit("%d", [s("one")], !IO),
    misfit("%s", [s("one"), i(2), i(3)], !IO),
    misfit("%q", [i(1)], !IO),
    misfit("%*d", [f(1.0), i(1)], !IO),
    misfit("50%", [], !IO).

:- pred each(list(string)::in, list(poly_type)::in, io::di, io::uo) is det.
each(_, [], !IO).
each(Templates, [Value | Values], !IO) :-
    Fill = (pred(Template::in, Text::out) is det :- string.format(Template, [Value], Text)),
    list.map(Fill, Templates, Texts),
    write_line(Texts, !IO),
    each(Templates, Values, !IO).

:- pred misfit(string::in, list(poly_type)::in, io::di, io::uo) is cc_multi.
misfit(Template, Values, !IO) :-
    ( try [] string.format(Template, Values, Text)
    then print_line(Text, !IO)
    catch software_error(Message) -> print_line(Message, !IO)
    ).
