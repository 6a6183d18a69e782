% What a try goal binds keeps its inst: a closure can be called, and a switch stays complete.
:- module try_goal_insts.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module bool.

main(!IO) :-
    ( try [io(!IO)] (
        Show = (pred(Text::in, !.S::di, !:S::uo) is det :- print_line(Text, !S)),
        Show("inside", !IO),
        Answer = yes
    ) then
        Answer = yes,
        Show("after", !IO)
    ),
    ( try [] ( semidet_true, Other = no ) then Other = no, print_line(Other, !IO) else true ).
