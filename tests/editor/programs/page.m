% Markup in values, and text of each kind.
:- module page.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module char, list, string.

:- pred render(string::in, string::out, list(char)::out) is det.

render(Title, Page, Letters) :-
    Page = "<h1>" ++ Title ++ "</h1>\n<img src=x onerror=\"document.body.remove()\">\n",
    Letters = to_char_list("<b>bold</b>\nplain").

main(!IO) :-
    render("<script>document.body.remove()</script>", Page, Letters),
    io.write_string(Page ++ from_char_list(Letters), !IO).
