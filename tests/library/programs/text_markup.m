% XML from any value, and searching by region.

:- module text_markup.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module float, int, list, maybe, rtree, term_to_xml, type_desc.

:- type note ---> note(title :: string, maybe(int)).

:- instance xmlable(note) where [
    to_xml(note(Title, _)) = elem("p", [attr("a", "<")], [data(Title), elem("br", [], [])])
].

main(!IO) :-
    Note = note("this & that", yes(1)),
    write_xml_doc(stdout_stream, Note, !IO),
    write_xml_doc_general(stdout_stream, Note, simple, no_stylesheet, embed_dtd, _, !IO),
    write_line(can_generate_dtd(simple, type_of([Note])), !IO),
    write_line(can_generate_dtd(simple, type_of({yes(1), yes("a")})), !IO),
    Add = (func(N, Old) = rtree.insert(square(N), N, Old)),
    Tree = list.foldl(Add, 1 .. 60, rtree.init),
    list.sort(search_intersects(Tree, box(9.5, 12.0, 0.0, 99.0)), Meeting),
    write_line(Meeting, !IO),
    ( if rtree.delete(square(30), 30, Tree, Fewer) then
        list.sort(search_contains(Fewer, box(30.5, 30.6, 30.5, 30.6)), Covering),
        write_line(Covering, !IO)
    else
        print_line("nothing to delete", !IO)
    ).

:- func square(int) = box.
square(N) = box(float(N), float(N + 2), float(N), float(N + 2)).
