% Builds a Huffman code for a text, encodes the text and decodes it again.

:- module huffman.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module assoc_list, char, int, list, map, pair, require, string.

:- type tree ---> leaf(int, char) ; branch(int, tree, tree).
:- type bit ---> zero ; one.
:- type code == map(char, list(bit)).

main(!IO) :-
    Text = string.to_char_list("she sells sea shells by the sea shore"),
    Tree = build_tree(frequencies(Text)),
    assign_codes(Tree, [], map.init, Code),
    map.foldl(print_code, Code, !IO),
    Bits = encode(Code, Text),
    io.format("%d bits, %d%% saved\n", [i(length(Bits)), i(saving(Text, Bits))], !IO),
    io.print_line(pack(Bits), !IO),
    ( if decode(Tree, Bits, Decoded) then
        io.print_line(string.from_char_list(Decoded), !IO)
    else
        io.print_line("the message is cut short", !IO)
    ).

:- func frequencies(list(char)) = assoc_list(char, int).
frequencies(Text) = map.to_assoc_list(list.foldl(count, Text, map.init)).

:- func count(char, map(char, int)) = map(char, int).
count(Char, Counts) =
    ( if map.search(Counts, Char, Count) then
        map.det_update(Counts, Char, Count + 1)
    else
        map.det_insert(Counts, Char, 1)
    ).

:- func weight(tree) = int.
weight(leaf(Weight, _)) = Weight.
weight(branch(Weight, _, _)) = Weight.

:- func build_tree(assoc_list(char, int)) = tree.
build_tree(Frequencies) = combine(Queue) :-
    Leaves = list.map((func(Char - Count) = leaf(Count, Char)), Frequencies),
    Queue = list.foldl(enqueue, Leaves, []).

:- func enqueue(tree, list(tree)) = list(tree).
enqueue(Tree, []) = [Tree].
enqueue(Tree, [First | Rest]) =
    ( if weight(Tree) < weight(First) then
        [Tree, First | Rest]
    else
        [First | enqueue(Tree, Rest)]
    ).

:- func combine(list(tree)) = tree.
combine([]) = func_error("there is nothing to encode").
combine([Tree]) = Tree.
combine([Left, Right | Rest]) =
    combine(enqueue(branch(weight(Left) + weight(Right), Left, Right), Rest)).

:- pred assign_codes(tree::in, list(bit)::in, code::in, code::out) is det.
assign_codes(leaf(_, Char), Path, !Code) :-
    map.set(Char, list.reverse(Path), !Code).
assign_codes(branch(_, Left, Right), Path, !Code) :-
    assign_codes(Left, [zero | Path], !Code),
    assign_codes(Right, [one | Path], !Code).

:- pred print_code(char::in, list(bit)::in, io::di, io::uo) is det.
print_code(Char, Bits, !IO) :-
    io.format("'%c' has %d bits: %d\n", [c(Char), i(length(Bits)), i(value(Bits, 0))], !IO).

:- func value(list(bit), int) = int.
value([], Value) = Value.
value([zero | Bits], Value) = value(Bits, Value * 2).
value([one | Bits], Value) = value(Bits, Value * 2 + 1).

:- func encode(code, list(char)) = list(bit).
encode(_, []) = [].
encode(Code, [Char | Chars]) = map.lookup(Code, Char) ++ encode(Code, Chars).

:- func pack(list(bit)) = list(int).
pack(Bits) = Bytes :-
    ( if list.split_list(8, Bits, Byte, Rest) then
        Bytes = [value(Byte, 0) | pack(Rest)]
    else if Bits = [] then
        Bytes = []
    else
        Bytes = [value(Bits, 0) << (8 - length(Bits))]
    ).

:- func saving(list(char), list(bit)) = int.
saving(Text, Bits) = 100 - 100 * length(Bits) / (8 * length(Text)).

:- pred decode(tree::in, list(bit)::in, list(char)::out) is semidet.
decode(_, [], []).
decode(Tree, Bits @ [_ | _], [Char | Chars]) :-
    descend(Tree, Bits, Char, Rest),
    decode(Tree, Rest, Chars).

:- pred descend(tree::in, list(bit)::in, char::out, list(bit)::out) is semidet.
descend(leaf(_, Char), Bits, Char, Bits).
descend(branch(_, Left, _), [zero | Bits], Char, Rest) :-
    descend(Left, Bits, Char, Rest).
descend(branch(_, _, Right), [one | Bits], Char, Rest) :-
    descend(Right, Bits, Char, Rest).
