% The older pretty printer, after Wadler's "A prettier printer". New code uses `pretty_printer`.

:- module pprint.
:- interface.

:- import_module char.
:- import_module io.
:- import_module list.
:- import_module stream.
:- import_module string.
:- import_module univ.

    % Text with places where lines may break.
:- type doc.

    % What can be made into a document, showing so many levels of it.
:- typeclass doc(T) where [
    func doc(int, T) = doc
].

:- instance doc(doc).
:- instance doc(string).
:- instance doc(int).
:- instance doc(int8).
:- instance doc(int16).
:- instance doc(int32).
:- instance doc(int64).
:- instance doc(uint).
:- instance doc(uint8).
:- instance doc(uint16).
:- instance doc(uint32).
:- instance doc(uint64).
:- instance doc(float).
:- instance doc(char).

    % No text, a string, and a number or the like.
:- func nil = doc.
:- func text(string) = doc.
:- func poly(poly_type) = doc.

    % A line break, which a group that fits leaves out.
:- func line = doc.

    % Punctuation, followed by a space or a break as the name says.
:- func comma = doc.
:- func comma_space = doc.
:- func comma_line = doc.
:- func comma_space_line = doc.
:- func semic = doc.
:- func semic_space = doc.
:- func semic_line = doc.
:- func semic_space_line = doc.
:- func colon = doc.
:- func colon_space = doc.
:- func colon_line = doc.
:- func colon_space_line = doc.
:- func space = doc.
:- func space_line = doc.
:- func ellipsis = doc.

    % The document of a member of the class, in full.
:- func doc(T) = doc <= (doc(T)).

    % Any value as a document, in full or to a depth.
:- func to_doc(T) = doc.
:- func to_doc(int, T) = doc.

    % One document after another: directly, or with a break between them.
:- func '<>'(doc, doc) = doc.
:- func T1 ++ T2 = doc <= (doc(T1), doc(T2)).
:- func '</>'(doc, doc) = doc.

    % Adds spaces, or a string, to what follows each break within.
:- func nest(int, T) = doc <= (doc(T)).
:- func label(string, T) = doc <= (doc(T)).

    % Takes the breaks within only if the whole does not fit on the line.
:- func group(T) = doc <= (doc(T)).

    % Puts a document between a pair of brackets.
:- func bracketed(T1, T2, T3) = doc <= (doc(T1), doc(T2), doc(T3)).
:- func parentheses(T) = doc <= (doc(T)).
:- func brackets(T) = doc <= (doc(T)).
:- func braces(T) = doc <= (doc(T)).

    % Fills lines with items and a separator; given a count, items beyond it become "...".
:- func packed(T1, list(T2)) = doc <= (doc(T1), doc(T2)).
:- func packed(int, T1, list(T2)) = doc <= (doc(T1), doc(T2)).

    % As packed, with commas.
:- func packed_cs(list(T)) = doc <= (doc(T)).
:- func packed_cs(int, list(T)) = doc <= (doc(T)).
:- func packed_cs_to_depth(int, list(T)) = doc.
:- func packed_cs_univ_args(int, list(univ)) = doc.

    % The documents of some items, with a separator between them.
:- func separated(func(T1) = doc, T2, list(T1)) = doc <= (doc(T2)).

    % Fills lines with the words of a string.
:- func word_wrapped(string) = doc.

    % Lays a document out in lines of a given width.
:- func to_string(int, doc) = string.
:- pred write(int::in, T::in, io::di, io::uo) is det <= doc(T).
:- pred write(Stream::in, int::in, T::in, State::di, State::uo) is det
    <= (doc(T), stream.writer(Stream, string, State) ).

:- implementation.

:- import_module deconstruct.
:- import_module int.
:- import_module ops.
:- import_module pair.
:- import_module type_desc.
:- use_module array.
:- use_module map.
:- use_module sparse_bitset.
:- use_module version_array.

:- type doc
    --->    sequence(list(doc))
    ;       literal(string)
    ;       break
    ;       margin(string, doc)
    ;       grouped(doc)
    ;       value(int, priority, univ).

:- instance doc(doc) where [doc(_, Doc) = Doc].
:- instance doc(string) where [doc(_, Text) = literal(Text)].
:- instance doc(char) where [doc(_, Char) = literal(char_to_string(Char))].
:- instance doc(float) where [doc(_, N) = literal(float_to_string(N))].
:- instance doc(int) where [doc(_, N) = literal(int_to_string(N))].
:- instance doc(int8) where [doc(_, N) = literal(int8_to_string(N))].
:- instance doc(int16) where [doc(_, N) = literal(int16_to_string(N))].
:- instance doc(int32) where [doc(_, N) = literal(int32_to_string(N))].
:- instance doc(int64) where [doc(_, N) = literal(int64_to_string(N))].
:- instance doc(uint) where [doc(_, N) = literal(uint_to_string(N))].
:- instance doc(uint8) where [doc(_, N) = literal(uint8_to_string(N))].
:- instance doc(uint16) where [doc(_, N) = literal(uint16_to_string(N))].
:- instance doc(uint32) where [doc(_, N) = literal(uint32_to_string(N))].
:- instance doc(uint64) where [doc(_, N) = literal(uint64_to_string(N))].

nil = sequence([]).
text(Text) = literal(Text).
line = break.

poly(s(Text)) = doc(Text).
poly(c(Char)) = doc(Char).
poly(f(N)) = doc(N).
poly(i(N)) = doc(N).
poly(i8(N)) = doc(N).
poly(i16(N)) = doc(N).
poly(i32(N)) = doc(N).
poly(i64(N)) = doc(N).
poly(u(N)) = doc(N).
poly(u8(N)) = doc(N).
poly(u16(N)) = doc(N).
poly(u32(N)) = doc(N).
poly(u64(N)) = doc(N).

comma = literal(",").
semic = literal(";").
colon = literal(":").
space = literal(" ").
ellipsis = literal("...").
comma_space = literal(", ").
semic_space = literal("; ").
colon_space = literal(": ").
comma_line = sequence([comma, break]).
semic_line = sequence([semic, break]).
colon_line = sequence([colon, break]).
space_line = sequence([space, break]).
comma_space_line = sequence([comma_space, break]).
semic_space_line = sequence([semic_space, break]).
colon_space_line = sequence([colon_space, break]).

doc(Item) = doc(int.max_int, Item).

to_doc(Value) = to_doc(int.max_int, Value).
to_doc(Depth, Value) = argument(Depth, univ(Value)).

:- func argument(int, univ) = doc.
argument(Depth, Univ) = value(Depth, mercury_op_table_arg_priority, Univ).

'<>'(A, B) = sequence([A, B]).
A ++ B = sequence([doc(A), doc(B)]).
'</>'(A, B) = sequence([A, break, B]).

nest(Count, Item) = margin(duplicate_char(' ', Count), doc(Item)).
label(Text, Item) = margin(Text, doc(Item)).
group(Item) = grouped(doc(Item)).

bracketed(Left, Right, Item) = sequence([doc(Left), doc(Item), doc(Right)]).
parentheses(Item) = bracketed("(", ")", Item).
brackets(Item) = bracketed("[", "]", Item).
braces(Item) = bracketed("{", "}", Item).

packed(Separator, Items) = packed(int.max_int, Separator, Items).
packed(Count, Separator, Items) = sequence(pack(Count, doc(Separator), Items)).

:- func pack(int, doc, list(T)) = list(doc) <= doc(T).
pack(_, _, []) = [].
pack(Count, Separator, [Item | Items]) =
    ( if Count =< 0 then
        [grouped(sequence([break, ellipsis]))]
    else if Items = [] then
        [grouped(sequence([break, doc(Item)]))]
    else
        [grouped(sequence([break, doc(Item), Separator])) | pack(Count - 1, Separator, Items)]
    ).

packed_cs(Items) = packed(comma_space, Items).
packed_cs(Count, Items) = packed(Count, comma_space, Items).
packed_cs_to_depth(Depth, Values) = packed_cs_univ_args(Depth, list.map(func(V) = univ(V), Values)).
packed_cs_univ_args(Depth, Univs) = packed_cs(Depth, list.map(argument(Depth), Univs)).

separated(_, _, []) = nil.
separated(ToDoc, Separator, [First | Others]) =
    sequence([ToDoc(First) | list.map(func(Item) = sequence([doc(Separator), ToDoc(Item)]),
        Others)]).

word_wrapped(Text) = packed(space, string.words(Text)).

to_string(Width, Doc) = append_list(list.reverse(lay_out(Width, 0, ["" - Doc], []))).

write(Width, Item, !IO) :- io.write_string(to_string(Width, doc(Item)), !IO).
write(Stream, Width, Item, !State) :- put(Stream, to_string(Width, doc(Item)), !State).

%--- Layout.

    % Each document is paired with its margin. The latest piece of text is first.
:- func lay_out(int, int, list(pair(string, doc)), list(string)) = list(string).
lay_out(_, _, [], Pieces) = Pieces.
lay_out(Width, Column, [Margin - Doc | Later], Pieces) = Final :-
    (
        Doc = sequence(Docs),
        Next = list.foldr(func(Part, Rest) = [Margin - Part | Rest], Docs, Later),
        Final = lay_out(Width, Column, Next, Pieces)
    ;
        Doc = literal(Text),
        Final = lay_out(Width, Column + count_code_points(Text), Later, [Text | Pieces])
    ;
        Doc = break,
        Final = lay_out(Width, count_code_points(Margin), Later, [Margin, "\n" | Pieces])
    ;
        Doc = margin(More, Inner),
        Final = lay_out(Width, Column, [string.append(Margin, More) - Inner | Later], Pieces)
    ;
        Doc = grouped(Inner),
        ( if flatten(Inner, Width - Column, Room, Pieces, Longer) then
            Final = lay_out(Width, Width - Room, Later, Longer)
        else
            Final = lay_out(Width, Column, [Margin - Inner | Later], Pieces)
        )
    ;
        Doc = value(Depth, Least, Univ),
        Final = lay_out(Width, Column, [Margin - unfold(Depth, Least, Univ) | Later], Pieces)
    ).

    % Adds the text of a document without its breaks; fails unless some room is left.
:- pred flatten(doc::in, int::in, int::out, list(string)::in, list(string)::out) is semidet.
flatten(sequence(Docs), !Room, !Pieces) :- list.foldl2(flatten, Docs, !Room, !Pieces).
flatten(literal(Text), Room, Left, Pieces, [Text | Pieces]) :-
    Left = Room - count_code_points(Text),
    Left > 0.
flatten(break, !Room, !Pieces).
flatten(margin(_, Doc), !Room, !Pieces) :- flatten(Doc, !Room, !Pieces).
flatten(grouped(Doc), !Room, !Pieces) :- flatten(Doc, !Room, !Pieces).
flatten(value(Depth, Least, Univ), !Room, !Pieces) :-
    flatten(unfold(Depth, Least, Univ), !Room, !Pieces).

%--- One level of a value.

:- func unfold(int, priority, univ) = doc.
unfold(Depth, Least, Univ) = Doc :-
    type_ctor_and_args(univ_type(Univ), Constructor, Types),
    type_ctor_name_and_arity(Constructor, Module, TypeName, _),
    ( if library_doc(Module, TypeName, Types, Depth, Univ, Special) then
        Doc = Special
    else
        deconstruct(univ_value(Univ), canonicalize, Name, Arity, Arguments),
        ( if TypeName = "{}" then
            Doc = grouped(braces(nest(1, packed_cs_univ_args(Depth - 1, Arguments))))
        else if Arity = 0 then
            Doc = literal(Name)
        else if Depth =< 0 then
            Doc = literal(string.format("%s/%d", [s(Name), i(Arity)]))
        else if operation(Depth - 1, Name, Arguments, Priority, Operation) then
            Doc = ( if priority_lt(Priority, Least) then parentheses(Operation) else Operation )
        else
            Inside = nest(2, packed_cs_univ_args(Depth - 1, Arguments)),
            Doc = grouped(sequence([literal(Name), parentheses(Inside)]))
        )
    ).

:- pred operation(int::in, string::in, list(univ)::in, priority::out, doc::out) is semidet.
operation(Depth, Name, [Only], P, sequence([literal(Name), space, Operand])) :-
    mercury_op_table_search_prefix_op(Name, P, Bound),
    Operand = value(Depth, min_priority_for_arg(P, Bound), Only).
operation(Depth, Name, [A, B], P, sequence([literal(Before), First, literal(Between), Second])) :-
    ( if mercury_op_table_search_infix_op(Name, Found, LeftBound, RightBound) then
        {P, Left, Right} = {Found, LeftBound, RightBound},
        {Before, Between} = {"", append_list([" ", Name, " "])}
    else
        mercury_op_table_search_binary_prefix_op(Name, P, Left, Right),
        {Before, Between} = {string.append(Name, " "), " "}
    ),
    First = value(Depth, min_priority_for_arg(P, Left), A),
    Second = grouped(sequence([break, nest(2, Operand)])),
    Operand = value(Depth - 1, min_priority_for_arg(P, Right), B).

:- func hanging(doc) = doc.
hanging(Doc) = grouped(nest(2, sequence([break, Doc]))).

:- pred library_doc(string::in, string::in, list(type_desc)::in, int::in, univ::in, doc::out)
    is semidet.
library_doc("term", "var", _, Depth, Univ, argument(Depth, Number)) :-
    deconstruct(univ_value(Univ), canonicalize, _, _, [Number]).
library_doc("list", "list", [Type], Depth, Univ, list_doc(Depth, List)) :-
    has_type(_ : T, Type),
    univ_to_type(Univ, List : list(T)).
library_doc("array", "array", [Type], Depth, Univ, named("array", Depth, array.to_list(Array))) :-
    has_type(_ : T, Type),
    univ_to_type(Univ, Array : array.array(T)).
library_doc("version_array", "version_array", [Type], Depth, Univ, Doc) :-
    has_type(_ : T, Type),
    univ_to_type(Univ, Array : version_array.version_array(T)),
    Doc = named("version_array", Depth, version_array.to_list(Array)).
library_doc("sparse_bitset", "sparse_bitset", _, Depth, Univ, Doc) :-
    univ_to_type(Univ, Set : sparse_bitset.sparse_bitset(int)),
    Doc = named("sparse_bitset", Depth, sparse_bitset.to_sorted_list(Set)).
library_doc("tree234", "tree234", [KeyType, ValueType], Depth, Univ, Doc) :-
    has_type(_ : K, KeyType),
    has_type(_ : V, ValueType),
    univ_to_type(Univ, Map : map.map(K, V)),
    Arrow = (func(Key - Value) =
        sequence([to_doc(Depth - 3, Key), literal(" -> "), hanging(to_doc(Depth - 3, Value))])),
    Entries = packed_cs(Depth - 2, list.map(Arrow, map.to_assoc_list(Map))),
    Doc = sequence([literal("map"), parentheses(brackets(nest(1, Entries)))]).

:- func list_doc(int, list(T)) = doc.
list_doc(Depth, Items) = brackets(nest(1, packed_cs_to_depth(Depth - 1, Items))).

:- func named(string, int, list(T)) = doc.
named(Name, Depth, Items) =
    grouped(sequence([literal(Name), parentheses(list_doc(Depth - 1, Items))])).
