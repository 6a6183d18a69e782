% Laying out documents and values within a width. The line breaks of a group are left out if the
% group fits on the line without them. Limits on lines and on functors cut output short with "...".

:- module pretty_printer.
:- interface.

:- import_module char.
:- import_module deconstruct.
:- import_module io.
:- import_module list.
:- import_module stream.
:- import_module type_desc.
:- import_module univ.
:- use_module array.
:- use_module one_or_more.
:- use_module tree234.
:- use_module version_array.

    % Text, a break that may or must be taken, a sequence, or values yet to be formatted.
:- type doc
    --->    str(string)
    ;       nl
    ;       hard_nl
    ;       docs(list(doc))
    ;       format_univ(univ)
    ;       format_list(list(univ), doc)
    ;       format_term(string, list(univ))
    ;       format_susp((func) = doc)
    ;       pp_internal(pp_internal).
:- type docs == list(doc).

    % The marks that groups, indentation and operands leave in a document.
:- type pp_internal.

    % Adds a string, by default two spaces, to what follows each line break within.
:- func indent(string, list(doc)) = doc.
:- func indent(list(doc)) = doc.

    % Takes the breaks within only if the whole does not fit on the line.
:- func group(list(doc)) = doc.

    % Any value as a document.
:- func format(T) = doc.

    % Puts a term in parentheses if it would need them as an argument.
:- func format_arg(doc) = doc.

    % Writes a document, or any value, with the default formatters and limits.
:- pred write_doc_formatted(T::in, io::di, io::uo) is det.
:- pred write_doc_formatted(io.text_output_stream::in, T::in, io::di, io::uo) is det.
:- pred write_doc(doc::in, io::di, io::uo) is det.
:- pred write_doc(io.text_output_stream::in, doc::in, io::di, io::uo) is det.

    % Writes a document to any stream of strings, with the given formatters and limits.
:- pred put_doc(Stream, noncanon_handling, formatter_map, pp_params, doc, State, State)
    <= stream.writer(Stream, string, State).
:- mode put_doc(in, in(canonicalize), in, in, in, di, uo) is det.
:- mode put_doc(in, in(include_details_cc), in, in, in, di, uo) is cc_multi.

    % Makes the document for a value, given the arguments of its type.
:- type formatter == (func(univ, list(type_desc)) = doc).

    % The formatters for particular type constructors.
:- type formatter_map.

    % The module, name and arity of a type constructor.
:- type formatter_map_entry
    --->    formatter_map_entry(string, string, int).

    % No formatters.
:- func new_formatter_map = formatter_map.

    % Gives a type constructor a formatter.
:- pred set_formatter(string::in, string::in, int::in, formatter::in, formatter_map::in,
    formatter_map::out) is det.

    % The type constructors that have formatters.
:- func get_formatter_map_entry_types(formatter_map) = list(formatter_map_entry).

    % How many functors to show: in all, or one fewer with each step down or to the right.
:- type func_symbol_limit
    --->    linear(int)
    ;       triangular(int).

    % The width of a line, the most lines, and the limit on functors.
:- type pp_params
    --->    pp_params(
                pp_line_width   :: int,
                pp_max_lines    :: int,
                pp_limit        :: func_symbol_limit
            ).

    % The formatters and limits that write_doc uses.
:- pred get_default_formatter_map(formatter_map::out, io::di, io::uo) is det.
:- pred set_default_formatter_map(formatter_map::in, io::di, io::uo) is det.
:- pred set_default_formatter(string::in, string::in, int::in, formatter::in,
    io::di, io::uo) is det.
:- pred get_default_params(pp_params::out, io::di, io::uo) is det.
:- pred set_default_params(pp_params::in, io::di, io::uo) is det.

    % The usual documents for the library's types.
:- func char_to_doc(char) = doc.
:- func string_to_doc(string) = doc.
:- func float_to_doc(float) = doc.
:- func int_to_doc(int) = doc.
:- func int8_to_doc(int8) = doc.
:- func int16_to_doc(int16) = doc.
:- func int32_to_doc(int32) = doc.
:- func int64_to_doc(int64) = doc.
:- func uint_to_doc(uint) = doc.
:- func uint8_to_doc(uint8) = doc.
:- func uint16_to_doc(uint16) = doc.
:- func uint32_to_doc(uint32) = doc.
:- func uint64_to_doc(uint64) = doc.
:- func list_to_doc(list(T)) = doc.
:- func one_or_more_to_doc(one_or_more.one_or_more(T)) = doc.
:- func tree234_to_doc(tree234.tree234(K, V)) = doc.
:- func array_to_doc(array.array(T)) = doc.
:- func version_array_to_doc(version_array.version_array(T)) = doc.

:- implementation.

:- import_module bool.
:- import_module int.
:- import_module map.
:- import_module maybe.
:- import_module ops.
:- import_module pair.
:- import_module string.
:- use_module construct.
:- use_module fat_sparse_bitset.
:- use_module fatter_sparse_bitset.
:- use_module sparse_bitset.
:- use_module term_io.
:- use_module tree_bitset.
:- use_module uint.

:- type pp_internal
    --->    open_group
    ;       close_group
    ;       add_indent(string)
    ;       remove_indent
    ;       set_op_priority(priority)
    ;       set_limit(func_symbol_limit).

:- type formatter_map ---> formatter_map(map(formatter_map_entry, formatter)).

indent(Docs) = indent("  ", Docs).
indent(Margin, Docs) =
    docs([pp_internal(add_indent(Margin)), docs(Docs), pp_internal(remove_indent)]).

group(Docs) = docs([pp_internal(open_group), docs(Docs), pp_internal(close_group)]).

format(Value) = format_univ(univ(Value)).

format_arg(Doc) = at_priority(mercury_op_table_arg_priority, Doc).

:- func at_priority(priority, doc) = doc.
at_priority(Priority, Doc) = docs([pp_internal(set_op_priority(Priority)), Doc]).

write_doc_formatted(Value, !IO) :- write_doc(format(Value), !IO).
write_doc_formatted(Stream, Value, !IO) :- write_doc(Stream, format(Value), !IO).

write_doc(Doc, !IO) :- write_doc(io.stdout_stream, Doc, !IO).
write_doc(Stream, Doc, !IO) :-
    get_default_formatter_map(Formatters, !IO),
    get_default_params(Params, !IO),
    io.write_string(Stream, layout(include_details_cc, Formatters, Params, Doc), !IO).

put_doc(Stream, Handling, Formatters, Params, Doc, !State) :-
    put(Stream, layout(Handling, Formatters, Params, Doc), !State).

%--- Layout.

    % Where the next character goes. The innermost margin and the latest piece of text are first.
:- type page
    --->    page(
                width       :: int,
                room        :: int,
                lines_left  :: int,
                margins     :: list(string),
                pieces      :: list(string)
            ).

:- func layout(noncanon_handling, formatter_map, pp_params, doc) = string.
layout(Handling, Formatters, pp_params(Width, Lines, Limit), Doc) = Text :-
    Expander = expander(Handling, Formatters, Limit, mercury_op_table_universal_priority),
    Page = lay_out([Doc], 0, Expander, page(Width, Width, Lines, [], [])),
    Text = append_list(list.reverse(Page ^ pieces)).

    % Flat counts the open groups, from the outermost one that fits.
:- func lay_out(docs, int, expander, page) = page.
lay_out([], _, _, Page) = Page.
lay_out(Docs @ [Doc | Later], Flat, Expander, Page) = Final :-
    ( if Page ^ lines_left =< 0 then
        Final = add_text("...", Page)
    else if Doc = str(Text) then
        Final = lay_out(Later, Flat, Expander, add_text(Text, Page))
    else if Doc = nl then
        Broken = new_line(Page),
        Gains = ( if Flat = 0, Broken ^ room > Page ^ room then Broken else Page ),
        Final = lay_out(Later, Flat, Expander, Gains)
    else if Doc = hard_nl then
        Final = lay_out(Later, Flat, Expander, new_line(Page))
    else if Doc = pp_internal(open_group) then
        ( if Flat > 0 then
            Final = lay_out(Later, Flat + 1, Expander, Page)
        else
            look_ahead(Later, Expanded, 1, Page ^ room, Left, Expander, Advanced),
            Final = lay_out(Expanded, ( if Left >= 0 then 1 else 0 ), Advanced, Page)
        )
    else if Doc = pp_internal(close_group) then
        Final = lay_out(Later, int.max(Flat - 1, 0), Expander, Page)
    else if Doc = pp_internal(add_indent(Margin)) then
        Final = lay_out(Later, Flat, Expander, Page ^ margins := [Margin | Page ^ margins])
    else if Doc = pp_internal(remove_indent) then
        Final = lay_out(Later, Flat, Expander, Page ^ margins := list.det_tail(Page ^ margins))
    else
        expand_first(Docs, Expanded, Expander, Advanced),
        Final = lay_out(Expanded, Flat, Advanced, Page)
    ).

:- func add_text(string, page) = page.
add_text(Text, page(Width, Room, Lines, Margins, Pieces)) =
    page(Width, Room - count_code_points(Text), Lines, Margins, [Text | Pieces]).

:- func new_line(page) = page.
new_line(page(Width, _, Lines, Margins, Pieces)) =
    add_text(append_list(list.reverse(Margins)),
        page(Width, Width, Lines - 1, Margins, ["\n" | Pieces])).

    % Expands documents up to the first break after the open groups, or until there is no room.
:- pred look_ahead(docs::in, docs::out, int::in, int::in, int::out, expander::in, expander::out)
    is det.
look_ahead([], [], _, !Room, !Expander).
look_ahead(Docs @ [Doc | Later], Expanded, Open, !Room, !Expander) :-
    ( if ( !.Room < 0 ; Open = 0, is_break(Doc) ) then
        Expanded = Docs
    else if measure(Doc, Open, Width, StillOpen) then
        !:Room = !.Room - Width,
        look_ahead(Later, Rest, StillOpen, !Room, !Expander),
        Expanded = [Doc | Rest]
    else
        expand_first(Docs, Next, !Expander),
        look_ahead(Next, Expanded, Open, !Room, !Expander)
    ).

:- pred is_break(doc::in) is semidet.
is_break(nl).
is_break(hard_nl).

    % Fails for a document that has to be expanded.
:- pred measure(doc::in, int::in, int::out, int::out) is semidet.
measure(str(Text), Open, count_code_points(Text), Open).
measure(nl, Open, 0, Open).
measure(hard_nl, Open, 0, Open).
measure(pp_internal(add_indent(_)), Open, 0, Open).
measure(pp_internal(remove_indent), Open, 0, Open).
measure(pp_internal(open_group), Open, 0, ( if Open = 0 then 0 else Open + 1 )).
measure(pp_internal(close_group), Open, 0, int.max(Open - 1, 0)).

%--- Expansion of values into text and breaks.

:- type expander
    --->    expander(
                handling    :: noncanon_handling,
                formatters  :: formatter_map,
                limit       :: func_symbol_limit,
                priority    :: priority
            ).

:- pred expand_first(docs::in, docs::out, expander::in, expander::out) is det.
expand_first([], [], !Expander).
expand_first([Doc | Later], Docs, !Expander) :-
    ( if Doc = docs(Inner) then
        Docs = Inner ++ Later
    else if Doc = pp_internal(set_op_priority(Priority)) then
        !Expander ^ priority := Priority,
        Docs = Later
    else if Doc = pp_internal(set_limit(Limit)) then
        !Expander ^ limit := Limit,
        Docs = Later
    else if Doc = format_list([], _) then
        Docs = Later
    else if
        ( !.Expander ^ limit = linear(Left) ; !.Expander ^ limit = triangular(Left) ), Left =< 0
    then
        Docs = [str("...") | Later]
    else if Doc = format_list([Item | Items], Separator) then
        Element = [nl, format_univ(Item) | ( if Items = [] then [] else [Separator] )],
        Docs = [format_arg(group(Element)), format_list(Items, Separator) | Later]
    else
        Restored = [pp_internal(set_op_priority(!.Expander ^ priority)) | Later],
        Before = !.Expander ^ limit,
        ( Before = linear(N), Spent = linear(N - 1), After = Restored
        ; Before = triangular(N), Spent = triangular(N - 1),
            After = [pp_internal(set_limit(Spent)) | Restored]
        ),
        Docs = [unfold(!.Expander, Doc) | After],
        !Expander ^ limit := Spent
    ).

    % One level of a value, a term or a suspension.
:- func unfold(expander, doc) = doc.
unfold(Expander, Doc) =
    ( if Doc = format_univ(Univ) then
        value_doc(Expander, Univ)
    else if Doc = format_term(Name, Arguments) then
        term_doc(Expander ^ priority, Name, Arguments)
    else if Doc = format_susp(Suspended) then
        apply(Suspended)
    else
        Doc
    ).

:- func value_doc(expander, univ) = doc.
value_doc(expander(Handling, formatter_map(Formatters), _, Priority), Univ) = Doc :-
    type_ctor_and_args(univ_type(Univ), Constructor, Types),
    type_ctor_name_and_arity(Constructor, Module, TypeName, Arity),
    ( if map.search(Formatters, formatter_map_entry(Module, TypeName, Arity), Formatter) then
        Doc = Formatter(Univ, Types)
    else
        promise_equivalent_solutions [Name, Arguments]
            deconstruct(univ_value(Univ), Handling, Name, _, Arguments),
        ( if Arguments = [], not construct.num_functors(univ_type(Univ), _) then
            Doc = str(Name)
        else
            Doc = term_doc(Priority, Name, Arguments)
        )
    ).

:- func term_doc(priority, string, list(univ)) = doc.
term_doc(Least, Name, Arguments) =
    ( if Arguments = [] then
        str(term_io.quoted_atom(Name))
    else if operation_doc(Name, Arguments, Priority, Docs) then
        group(( if priority_lt(Priority, Least) then [str("("), docs(Docs), str(")")] else Docs ))
    else if Name = "{}" then
        docs([str("{"), indent([format_list(Arguments, str(", "))]), str("}")])
    else
        group([nl, str(term_io.quoted_atom(Name) ++ "("),
            indent([format_list(Arguments, str(", "))]), str(")")])
    ).

:- pred operation_doc(string::in, list(univ)::in, priority::out, docs::out) is semidet.
operation_doc(Name, [Only], P, [str(Name ++ Gap), operand(P, Bound, Only)]) :-
    mercury_op_table_search_prefix_op(Name, P, Bound),
    Gap = ( if is_all_alpha_or_underscore(Name) then " " else "" ).
operation_doc(Name, [A, B], P, Docs) :-
    ( if mercury_op_table_search_infix_op(Name, Found, Left, Right) then
        P = Found,
        Sign = ( if Name = "." then "." else if Name = "," then ", " else " " ++ Name ++ " " ),
        Docs = [operand(P, Left, A), str(Sign), indent([nl, operand(P, Right, B)])]
    else
        mercury_op_table_search_binary_prefix_op(Name, P, Left, Right),
        Docs = [str(Name ++ " "), operand(P, Left, A), str(" "), indent([nl, operand(P, Right, B)])]
    ).

:- func operand(priority, arg_prio_gt_or_ge, univ) = doc.
operand(Priority, Bound, Univ) =
    at_priority(min_priority_for_arg(Priority, Bound), format_univ(Univ)).

%--- Formatters and defaults.

new_formatter_map = formatter_map(map.init).

set_formatter(Module, Name, Arity, Formatter, formatter_map(Old), formatter_map(New)) :-
    map.set(formatter_map_entry(Module, Name, Arity), Formatter, Old, New).

get_formatter_map_entry_types(formatter_map(Formatters)) = map.keys(Formatters).

    % A value of each type can be kept in the I/O state.
:- pred get_setting(maybe(T)::out, io::di, io::uo) is det.
:- pred set_setting(T::in, io::di, io::uo) is det.
:- pragma external_pred(get_setting/3).
:- pragma external_pred(set_setting/3).

get_default_formatter_map(Formatters, !IO) :-
    get_setting(Chosen, !IO),
    ( Chosen = yes(Formatters)
    ; Chosen = no, Formatters = standard_formatters
    ).

set_default_formatter_map(Formatters, !IO) :- set_setting(Formatters, !IO).

set_default_formatter(Module, Name, Arity, Formatter, !IO) :-
    get_default_formatter_map(Old, !IO),
    set_formatter(Module, Name, Arity, Formatter, Old, New),
    set_default_formatter_map(New, !IO).

get_default_params(maybe_default(pp_params(78, 100, triangular(100)), Chosen), !IO) :-
    get_setting(Chosen, !IO).

set_default_params(Params, !IO) :- set_setting(Params, !IO).

:- func standard_formatters = formatter_map.
standard_formatters = formatter_map(map.from_assoc_list(Builtin ++ Collections)) :-
    Builtin = [
        builtin("character", pretty_printer.char_to_doc),
        builtin("string", pretty_printer.string_to_doc),
        builtin("float", float_to_doc), builtin("int", int_to_doc), builtin("uint", uint_to_doc),
        builtin("int8", int8_to_doc), builtin("uint8", uint8_to_doc),
        builtin("int16", int16_to_doc), builtin("uint16", uint16_to_doc),
        builtin("int32", int32_to_doc), builtin("uint32", uint32_to_doc),
        builtin("int64", int64_to_doc), builtin("uint64", uint64_to_doc)
    ],
    Entry = (func(Name) = formatter_map_entry(Name, Name, 1) - collection_doc(Name)),
    Collections = [formatter_map_entry("tree234", "tree234", 2) - map_doc | list.map(Entry, [
        "list", "one_or_more", "array", "version_array",
        "sparse_bitset", "fat_sparse_bitset", "fatter_sparse_bitset", "tree_bitset"
    ])].

:- func builtin(string, func(T) = doc) = pair(formatter_map_entry, formatter).
builtin(Name, ToDoc) =
    formatter_map_entry("builtin", Name, 0) - (func(Univ, _) = ToDoc(held(Univ))).

    % The value of a univ at the type that the caller expects, which must be held in the same way.
:- func held(univ) = T.
:- pragma external_func(held/1).

:- func map_doc(univ, list(type_desc)) = doc.
map_doc(Univ, Types) = tree234_to_doc(held(Univ) : tree234.tree234(K, V)) :-
    has_type(_ : K, list.det_index0(Types, 0)),
    has_type(_ : V, list.det_index0(Types, 1)).

    % A bit set shows the numbers of its elements, since their class is not known here.
:- func collection_doc(string, univ, list(type_desc)) = doc.
collection_doc(Name, Univ, Types) = Doc :-
    has_type(_ : T, list.det_head(Types)),
    ( if Name = "list" then
        Doc = list_to_doc(held(Univ) : list(T))
    else if Name = "one_or_more" then
        Doc = one_or_more_to_doc(held(Univ) : one_or_more.one_or_more(T))
    else if Name = "array" then
        Doc = array_to_doc(held(Univ) : array.array(T))
    else if Name = "version_array" then
        Doc = version_array_to_doc(held(Univ) : version_array.version_array(T))
    else
        Doc = named_list(Name, bit_numbers(Name, Univ))
    ).

:- func bit_numbers(string, univ) = list(uint).
bit_numbers(Name, Univ) =
    ( if Name = "sparse_bitset" then
        sparse_bitset.to_sorted_list(held(Univ))
    else if Name = "fat_sparse_bitset" then
        fat_sparse_bitset.to_sorted_list(held(Univ))
    else if Name = "fatter_sparse_bitset" then
        fatter_sparse_bitset.to_sorted_list(held(Univ))
    else
        tree_bitset.to_sorted_list(held(Univ))
    ).

char_to_doc(Char) = str(term_io.quoted_char_to_string(Char)).
string_to_doc(Text) = str(term_io.quoted_string(Text)).
float_to_doc(N) = str(float_to_string(N)).
int_to_doc(N) = str(int_to_string(N)).
int8_to_doc(N) = str(int8_to_string(N)).
int16_to_doc(N) = str(int16_to_string(N)).
int32_to_doc(N) = str(int32_to_string(N)).
int64_to_doc(N) = str(int64_to_string(N)).
uint_to_doc(N) = str(uint_to_string(N)).
uint8_to_doc(N) = str(uint8_to_string(N)).
uint16_to_doc(N) = str(uint16_to_string(N)).
uint32_to_doc(N) = str(uint32_to_string(N)).
uint64_to_doc(N) = str(uint64_to_string(N)).

list_to_doc(Items) = docs([str("["), elements(Items), str("]")]).

one_or_more_to_doc(one_or_more.one_or_more(First, Others)) =
    docs([str("one_or_more("), format_arg(format(First)), comma, str("["),
        format_susp((func) = elements(Others)), str("])")]).

array_to_doc(Array) = named_list("array", array.to_list(Array)).
version_array_to_doc(Array) = named_list("version_array", version_array.to_list(Array)).

:- func named_list(string, list(T)) = doc.
named_list(Name, Items) = docs([str(Name ++ "(["), elements(Items), str("])")]).

:- func elements(list(T)) = doc.
elements([]) = str("").
elements([Only]) = format_arg(format(Only)).
elements([First | Others @ [_ | _]]) =
    docs([format_arg(format(First)), comma, format_susp((func) = elements(Others))]).

:- func comma = doc.
comma = group([str(", "), nl]).

tree234_to_doc(Map) = docs([str("map(["), entries(tree234.tree234_to_assoc_list(Map)), str("])")]).

:- type entry(K, V) ---> (K -> V).

:- func entries(list(pair(K, V))) = doc.
entries([]) = str("").
entries([Key - Value | Others]) = Doc :-
    Entry = format_arg(format((Key -> Value))),
    ( if Others = [] then
        Doc = group([nl, Entry])
    else
        Doc = docs([group([nl, Entry, str(", ")]), format_susp((func) = entries(Others))])
    ).
