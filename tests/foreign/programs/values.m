:- module values.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module bool, char, float, int, list, maybe, string, univ.

main(!IO) :-
    numbers(-5, -7i8, 200u8, 18446744073709551615u, 1.5, A, B, C, D, E),
    io.print_line({A, B, C, D, E}, !IO),
    io.print_line(shout("naïve", '€'), !IO),
    io.print_line(characters("aé€😀"), !IO),
    io.print_line(halves([1.0, 3.0]), !IO),
    io.print_line(reversed([yes("a"), no, yes("b")]), !IO),
    io.print_line(reversed([[1], [], [2, 3]]), !IO),
    io.print_line({opposite(yes), order(1, 2), order(2, 1), doubled(metres(4))}, !IO),
    ( if root(16, R), not root(15, _), root(Square, 3) then
        io.print_line([R, Square], !IO)
    else
        io.print_line("no root", !IO)
    ),
    hide([1, 2], Hidden),
    io.print_line(univ(Hidden), !IO).

:- pred numbers(int::in, int8::in, uint8::in, uint::in, float::in,
    int::out, int8::out, uint8::out, uint::out, float::out) is det.
:- pragma foreign_proc("C",
    numbers(I::in, S::in, B::in, U::in, F::in, I2::out, S2::out, B2::out, U2::out, F2::out),
    [promise_pure], "I2 = I * 2; S2 = S * 20; B2 = B * 2; U2 = U - 1; F2 = F * I;").

:- func shout(string, char) = string.
:- pragma foreign_proc("C", shout(Text::in, Mark::in) = (Loud::out), [promise_pure], "
    char mark[5] = {0};
    MR_utf8_encode(mark, Mark);
    Loud = MR_make_string(MR_ALLOC_ID, ""%s%s %d"", Text, mark, (int) strlen(Text));
").

:- func characters(string) = list(char).
:- pragma foreign_proc("C", characters(Text::in) = (Chars::out), [promise_pure], "
    MR_Integer offset = strlen(Text);
    Chars = MR_list_empty();
    while (MR_utf8_verify(Text) && MR_utf8_prev(Text, &offset)) {
        Chars = MR_list_cons(MR_utf8_get(Text, offset), Chars);
    }
").

:- func halves(list(float)) = list(float).
:- pragma foreign_proc("C", halves(Xs::in) = (Ys::out), [promise_pure], "
    Ys = MR_list_cons(MR_float_to_word(MR_word_to_float(MR_list_head(Xs)) / 2), MR_list_tail(Xs));
").

:- func reversed(list(T)) = list(T).
:- pragma foreign_proc("C", reversed(Xs::in) = (Ys::out), [promise_pure], "
    for (Ys = MR_list_empty(); !MR_list_is_empty(Xs); Xs = MR_list_tail(Xs)) {
        Ys = MR_list_cons(MR_list_head(Xs), Ys);
    }
").

:- func opposite(bool) = bool.
:- pragma foreign_proc("C", opposite(A::in) = (B::out), [promise_pure],
    "B = A == MR_YES ? MR_NO : MR_YES;").

:- func order(int, int) = comparison_result.
:- pragma foreign_proc("C", order(A::in, B::in) = (R::out), [promise_pure],
    "R = A < B ? MR_COMPARE_LESS : MR_COMPARE_GREATER;").

:- type metres ---> metres(int).
:- func doubled(metres) = metres.
:- pragma foreign_proc("C", doubled(A::in) = (B::out), [promise_pure], "B = 2 * A;").

    % One mode is in C, and the other in Mercury.
:- pred root(int, int).
:- mode root(in, out) is semidet.
:- mode root(out, in) is det.
:- pragma promise_equivalent_clauses(root/2).
:- pragma foreign_proc("C", root(N::in, R::out), [promise_pure],
    "R = lround(sqrt(N)); SUCCESS_INDICATOR = R * R == N;").
root((R * R)::out, R::in).

:- some [U] pred hide(T::in, U::out) is det.
:- pragma foreign_proc("C", hide(X::in, Y::out), [promise_pure],
    "Y = X; TypeInfo_for_U = TypeInfo_for_T;").
