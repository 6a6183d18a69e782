% Values as XML: by an instance of `xmlable`, or for any type, with an element for each functor.

:- module term_to_xml.
:- interface.

:- import_module deconstruct.
:- import_module list.
:- import_module maybe.
:- import_module stream.
:- import_module type_desc.

    % Types that have their own form in XML.
:- typeclass xmlable(T) where [
    func to_xml(T::in) = (xml::out(xml_doc)) is det
].

    % A piece of XML. A whole document is an element.
:- type xml
    --->    elem(
                element_name    :: string,
                attributes      :: list(attr),
                children        :: list(xml)
            )
    ;       data(string)
    ;       cdata(string)
    ;       comment(string)
    ;       entity(string)
    ;       raw(string).
:- inst xml_doc for xml/0
    --->    elem(
                ground,
                ground,
                ground
            ).
:- type attr
    --->    attr(string, string).

    % What a document says of its type and its style.
:- type doctype
    --->    public(string)
    ;       public_system(string, string)
    ;       system(string).
:- type maybe_dtd
    --->    embed_dtd
    ;       external_dtd(doctype)
    ;       no_dtd.
:- inst non_embedded_dtd for maybe_dtd/0
    --->    external_dtd(ground)
    ;       no_dtd.
:- type maybe_stylesheet
    --->    with_stylesheet(
                stylesheet_type :: string,
                stylesheet_href :: string
            )
    ;       no_stylesheet.

    % Writes a whole document.
:- pred write_xml_doc(Stream::in, T::in, State::di, State::uo) is det
    <= (xmlable(T), stream.writer(Stream, string, State)).
:- pred write_xml_doc_style_dtd(Stream::in, T::in, maybe_stylesheet::in,
    maybe_dtd::in(non_embedded_dtd), State::di, State::uo) is det
    <= (xmlable(T), stream.writer(Stream, string, State)).

    % Writes the XML declaration, perhaps with an encoding.
:- pred write_xml_header(Stream::in, maybe(string)::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).

    % Writes one element, indented by so many tabs.
:- pred write_xml_element(Stream::in, int::in, T::in, State::di, State::uo) is det
    <= (xmlable(T), stream.writer(Stream, string, State)).

    % How to name the element for a functor. Under `unique`, the name includes its type.
:- type element_mapping
    --->    simple
    ;       unique
    ;       custom(element_pred).
:- inst element_mapping for element_mapping/0
    --->    simple
    ;       unique
    ;       custom(element_pred).
:- type element_pred == (pred(type_desc, maybe_functor_info, string,
    list(attr_from_source))).
:- inst element_pred == (pred(in, in, out, out) is det).
:- type maybe_functor_info
    --->    du_functor(
                functor_name    :: string,
                functor_arity   :: int
            )
    ;       non_du.

    % An attribute to give an element, and where its value comes from.
:- type attr_from_source
    --->    attr_from_source(
                attr_name   :: string,
                attr_source :: attr_source
            ).
:- type attr_source
    --->    functor
    ;       field_name
    ;       type_name
    ;       arity.

    % Whether a type has a DTD, or why not.
:- type dtd_generation_result
    --->    ok
    ;       multiple_functors_for_root
    ;       duplicate_elements(
                duplicate_element   :: string,
                duplicate_types     :: list(type_desc)
            )
    ;       unsupported_dtd_type(type_desc)
    ;       type_not_ground(pseudo_type_desc).

    % Writes any value as a document, unless a DTD is wanted and there is none.
:- pred write_xml_doc_general(Stream::in, T::in, element_mapping::in(element_mapping),
    maybe_stylesheet::in, maybe_dtd::in, dtd_generation_result::out,
    State::di, State::uo) is det <= stream.writer(Stream, string, State).
:- pred write_xml_doc_general_cc(Stream::in, T::in, element_mapping::in(element_mapping),
    maybe_stylesheet::in, maybe_dtd::in, dtd_generation_result::out,
    State::di, State::uo) is cc_multi <= stream.writer(Stream, string, State).

    % Writes any value as an element, indented by so many tabs.
:- pred write_xml_element_general(Stream, deconstruct.noncanon_handling, element_mapping, int, T,
    State, State) <= stream.writer(Stream, string, State).
:- mode write_xml_element_general(in, in(do_not_allow), in(element_mapping), in, in, di, uo) is det.
:- mode write_xml_element_general(in, in(canonicalize), in(element_mapping), in, in, di, uo) is det.
:- mode write_xml_element_general(in, in(include_details_cc), in(element_mapping), in, in, di,
    uo) is cc_multi.
:- mode write_xml_element_general(in, in, in(element_mapping), in, in, di, uo) is cc_multi.

    % Whether a type has a DTD.
:- func can_generate_dtd(element_mapping::in(element_mapping),
    type_desc::in) = (dtd_generation_result::out) is det.

    % Writes the DTD of a type, if it has one.
:- pred write_dtd(Stream::in, T::unused, element_mapping::in(element_mapping),
    dtd_generation_result::out, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred write_dtd_from_type(Stream::in, type_desc::in, element_mapping::in(element_mapping),
    dtd_generation_result::out, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).

:- implementation.

:- import_module assoc_list.
:- import_module bool.
:- import_module char.
:- import_module construct.
:- import_module int.
:- import_module pair.
:- import_module string.
:- import_module univ.

write_xml_doc(Stream, Value, !State) :-
    write_xml_doc_style_dtd(Stream, Value, no_stylesheet, no_dtd, !State).

write_xml_doc_style_dtd(Stream, Value, Style, Dtd, !State) :-
    Root = to_xml(Value),
    put(Stream, prologue(Style) ++ doctype(Dtd, Root) ++ text(0, yes, Root), !State).

write_xml_header(Stream, Encoding, !State) :- put(Stream, header(Encoding), !State).

write_xml_element(Stream, Depth, Value, !State) :-
    put(Stream, text(Depth, yes, to_xml(Value)), !State).

write_xml_doc_general(Stream, Value, Mapping, Style, Dtd, Result, !State) :-
    general_document(canonicalize, Mapping, Style, Dtd, univ(Value), Result, Text),
    put(Stream, Text, !State).

write_xml_doc_general_cc(Stream, Value, Mapping, Style, Dtd, Result, !State) :-
    general_document(include_details_cc, Mapping, Style, Dtd, univ(Value), Result, Text),
    put(Stream, Text, !State).

write_xml_element_general(Stream, Handling, Mapping, Depth, Value, !State) :-
    put(Stream, text(Depth, yes, value_xml(Handling, namer(Mapping), no, univ(Value))), !State).

write_dtd(Stream, Value, Mapping, Result, !State) :-
    write_dtd_from_type(Stream, type_of(Value), Mapping, Result, !State).

write_dtd_from_type(Stream, Type, Mapping, Result, !State) :-
    Result = can_generate_dtd(Mapping, Type),
    ( if Result = ok then put(Stream, dtd(namer(Mapping), Type), !State) else true ).

%--- XML as text.

:- func header(maybe(string)) = string.
header(no) = "<?xml version=""1.0""?>\n".
header(yes(Encoding)) = string.format("<?xml version=""1.0"" encoding=""%s""?>\n", [s(Encoding)]).

:- func prologue(maybe_stylesheet) = string.
prologue(no_stylesheet) = header(no).
prologue(with_stylesheet(Type, Address)) =
    header(no) ++ "<?xml-stylesheet" ++ attribute_text(attr("type", Type))
        ++ attribute_text(attr("href", Address)) ++ "?>\n".

:- func doctype(maybe_dtd, xml) = string.
doctype(Dtd, Root) =
    ( if Dtd = external_dtd(Source), Root = elem(Name, _, _) then
        string.format("<!DOCTYPE %s %s>\n", [s(Name), s(source_text(Source))])
    else
        ""
    ).

:- func source_text(doctype) = string.
source_text(public(Id)) = string.format("PUBLIC ""%s""", [s(Id)]).
source_text(public_system(Id, Url)) = string.format("PUBLIC ""%s"" ""%s""", [s(Id), s(Url)]).
source_text(system(Url)) = string.format("SYSTEM ""%s""", [s(Url)]).

    % A piece has a line of its own unless it stands among text, where white space would count.
:- func text(int, bool, xml) = string.
text(Depth, OwnLine, Xml) =
    ( if OwnLine = yes then
        tabs(Depth) ++ inline_text(Depth, Xml) ++ "\n"
    else
        inline_text(Depth, Xml)
    ).

:- func tabs(int) = string.
tabs(Depth) = duplicate_char('\t', Depth).

:- func inline_text(int, xml) = string.
inline_text(_, data(Text)) = escaped(Text).
inline_text(_, cdata(Text)) = "<![CDATA[" ++ Text ++ "]]>".
inline_text(_, comment(Text)) = "<!-- " ++ replace_all(Text, "--", " - ") ++ " -->".
inline_text(_, entity(Name)) = "&" ++ Name ++ ";".
inline_text(_, raw(Text)) = Text.
inline_text(Depth, elem(Name, Attributes, Children)) = Opening ++ Rest :-
    Opening = append_list(["<", Name | list.map(attribute_text, Attributes)]),
    Inside = (func(OwnLine) = append_list(list.map(text(Depth + 1, OwnLine), Children))),
    ( if Children = [] then
        Rest = " />"
    else if
        list.member(Child, Children), ( Child = data(_) ; Child = entity(_) ; Child = raw(_) )
    then
        Rest = ">" ++ Inside(no) ++ "</" ++ Name ++ ">"
    else
        Rest = ">\n" ++ Inside(yes) ++ tabs(Depth) ++ "</" ++ Name ++ ">"
    ).

:- func attribute_text(attr) = string.
attribute_text(attr(Name, Value)) = string.format(" %s=""%s""", [s(Name), s(escaped(Value))]).

:- func escaped(string) = string.
escaped(Text) = list.foldl(func(Sign - Name, Old) = replace_all(Old, Sign, "&" ++ Name ++ ";"),
    ["&" - "amp", "<" - "lt", ">" - "gt", "'" - "apos", """" - "quot"], Text).

%--- An element for each functor.

:- type element ---> element(string, list(attr_from_source)).
:- type namer == (func(type_desc, maybe_functor_info) = element).

:- func namer(element_mapping::in(element_mapping)) = (namer::out).
namer(simple) = standard_element(no).
namer(unique) = standard_element(yes).
namer(custom(Choose)) = (func(Type, Functor) = element(Name, Sources) :-
    Choose(Type, Functor, Name, Sources)).

:- func standard_element(bool, type_desc, maybe_functor_info) = element.
standard_element(IsUnique, Type, Functor) = Element :-
    Written = attr_from_source("functor", functor),
    Field = attr_from_source("field", field_name),
    Typed = attr_from_source("type", type_name),
    Counted = attr_from_source("arity", arity),
    Suffix = mangled(type_name(Type)),
    ( if literal_element(type_name(Type), Literal) then
        Element = element(Literal, [Typed, Field])
    else
        ( if Functor = du_functor(Name, Arity) then
            Plain = ( if reserved_element(Name, Reserved) then Reserved else mangled(Name) ),
            Full = string.format("%s--%d--%s", [s(Plain), i(Arity), s(Suffix)])
        else if array_of(Type, _) then
            {Plain, Full} = {"Array", "Array--" ++ Suffix}
        else
            {Plain, Full} = {"Unknown", Suffix}
        ),
        Element = element(( if IsUnique = yes then Full else Plain ),
            [Written, Field, Typed, Counted])
    ).

:- pred literal_element(string::in, string::out) is semidet.
literal_element(TypeName, Element) :-
    ( if TypeName = "character" then
        Element = "Char"
    else if remove_prefix("uint", TypeName, Width), is_all_digits(Width) then
        Element = "UInt" ++ Width
    else
        list.member(TypeName, ["string", "float", "int", "int8", "int16", "int32", "int64"]),
        Element = capitalize_first(TypeName)
    ).

:- pred reserved_element(string::in, string::out) is semidet.
reserved_element("[|]", "List").
reserved_element("[]", "Nil").
reserved_element("{}", "Tuple").

:- pred array_of(type_desc::in, type_desc::out) is semidet.
array_of(Type, Element) :-
    type_ctor_and_args(Type, Constructor, [Element]),
    type_ctor_name_and_arity(Constructor, "array", "array", 1).

:- func mangled(string) = string.
mangled(Name) = append_list([Prefix | list.map(Spell, to_char_list(Name))]) :-
    Prefix = ( if index(Name, 0, First), is_lower(First) then "" else "Tag_" ),
    Spell = (func(C) = ( if is_alnum_or_underscore(C) then from_char(C) else "-" ++ code_of(C) )).

:- func code_of(char) = string.
code_of(Char) = int_to_string(char.to_int(Char)).

:- func value_xml(noncanon_handling, namer, maybe(string), univ) = xml.
value_xml(Handling, Namer, Field, Univ) = elem(Name, Attributes, Children) :-
    Type = univ_type(Univ),
    promise_equivalent_solutions [Functor, Arity, Arguments]
        deconstruct(univ_value(Univ), Handling, Functor, Arity, Arguments),
    Info = ( if num_functors(Type, _) then du_functor(Functor, Arity) else non_du ),
    Namer(Type, Info) = element(Name, Sources),
    list.filter_map(attribute(Type, yes(Functor), yes(Arity), Field), Sources, Attributes),
    ( if literal_element(type_name(Type), _) then
        Children = [data(literal_text(Univ, Functor))]
    else
        ( if
            find_functor(Type, Functor, Arity, Number, _),
            get_functor_with_names(Type, Number, _, _, _, Named)
        then
            Fields = Named
        else
            Fields = list.duplicate(Arity, no)
        ),
        Children = list.map_corresponding(value_xml(Handling, Namer), Fields, Arguments)
    ).

:- func literal_text(univ, string) = string.
literal_text(Univ, Written) =
    ( if univ_to_type(Univ, Text : string) then
        Text
    else if univ_to_type(Univ, Char : char) then
        from_char(Char)
    else if univ_to_type(Univ, _ : float) then
        Written
    else
        list.det_head(split_at_separator(is_alpha, Written))
    ).

:- pred attribute(type_desc::in, maybe(string)::in, maybe(int)::in, maybe(string)::in,
    attr_from_source::in, attr::out) is semidet.
attribute(_, yes(Functor), _, _, attr_from_source(Name, functor), attr(Name, Functor)).
attribute(_, _, _, yes(Field), attr_from_source(Name, field_name), attr(Name, Field)).
attribute(Type, _, _, _, attr_from_source(Name, type_name), attr(Name, type_name(Type))).
attribute(_, _, yes(Arity), _, attr_from_source(Name, arity), attr(Name, int_to_string(Arity))).

:- pred general_document(noncanon_handling::in, element_mapping::in(element_mapping),
    maybe_stylesheet::in, maybe_dtd::in, univ::in, dtd_generation_result::out, string::out) is det.
general_document(Handling, Mapping, Style, Dtd, Univ, Result, Text) :-
    Result = ( if Dtd = embed_dtd then can_generate_dtd(Mapping, univ_type(Univ)) else ok ),
    ( if Result = ok then
        Root = value_xml(Handling, namer(Mapping), no, Univ),
        Kind =
            ( if Dtd = embed_dtd then
                dtd(namer(Mapping), univ_type(Univ)) ++ "\n"
            else
                doctype(Dtd, Root)
            ),
        Text = prologue(Style) ++ Kind ++ text(0, yes, Root)
    else
        Text = ""
    ).

%--- DTDs.

    % One way for a value of a type to begin.
:- type form ---> form(element, maybe_functor_info, list(pseudo_type_desc)).

:- func forms(namer, type_desc) = list(form).
forms(Namer, Type) =
    ( if num_functors(Type, Count) then
        list.filter_map(functor_form(Namer, Type), 0 .. Count - 1)
    else
        [form(Namer(Type, non_du), non_du,
            list.map(type_desc_to_pseudo_type_desc, type_args(Type)))]
    ).

:- func functor_form(namer::in, type_desc::in, int::in) = (form::out) is semidet.
functor_form(Namer, Type, Number) = form(Namer(Type, Info), Info, Parts) :-
    get_functor(Type, Number, Name, Arity, Parts),
    Info = du_functor(Name, Arity).

:- func form_name(form) = string.
form_name(form(element(Name, _), _, _)) = Name.

:- func parts_of(namer, type_desc) = list(pseudo_type_desc).
parts_of(Namer, Type) =
    list.condense(list.map(func(form(_, _, Parts)) = Parts, forms(Namer, Type))).

    % The ground types that the parts of values of these types may have, each once.
:- func reachable(namer, list(pseudo_type_desc), list(type_desc)) = list(type_desc).
reachable(_, [], Seen) = list.reverse(Seen).
reachable(Namer, [Pseudo | Later], Seen) =
    ( if ground_pseudo_type_desc_to_type_desc(Pseudo, Type), not list.member(Type, Seen) then
        reachable(Namer, parts_of(Namer, Type) ++ Later, [Type | Seen])
    else
        reachable(Namer, Later, Seen)
    ).

can_generate_dtd(Mapping, Root) = Result :-
    Namer = namer(Mapping),
    Types = reachable(Namer, [type_desc_to_pseudo_type_desc(Root)], []),
    Parts = list.condense(list.map(parts_of(Namer), Types)),
    Owned = (func(Type) = list.map(func(Form) = form_name(Form) - Type, forms(Namer, Type))),
    ( if forms(Namer, Root) = [_, _ | _] then
        Result = multiple_functors_for_root
    else if list.find_first_match(is_unsupported, Types, Unsupported) then
        Result = unsupported_dtd_type(Unsupported)
    else if list.negated_filter(pseudo_type_desc_is_ground, Parts) = [Open | _] then
        Result = type_not_ground(Open)
    else
        Result = first_duplicate(list.condense(list.map(Owned, Types)), [])
    ).

:- pred is_unsupported(type_desc::in) is semidet.
is_unsupported(Type) :-
    not ( num_functors(Type, _) ; array_of(Type, _) ; literal_element(type_name(Type), _) ).

:- func first_duplicate(assoc_list(string, type_desc), assoc_list(string, type_desc)) =
    dtd_generation_result.
first_duplicate([], _) = ok.
first_duplicate([Name - Type | Later], Earlier) =
    ( if assoc_list.search(Earlier, Name, Other) then
        duplicate_elements(Name, [Type, Other])
    else
        first_duplicate(Later, [Name - Type | Earlier])
    ).

:- func dtd(namer, type_desc) = string.
dtd(Namer, Root) =
    "<!DOCTYPE " ++ choice(Namer, Root) ++ " [\n\n" ++ append_list(Rules) ++ "\n]>" :-
    Types = reachable(Namer, [type_desc_to_pseudo_type_desc(Root)], []),
    Rules = list.map(type_rules(Namer), Types).

:- func choice(namer, type_desc) = string.
choice(Namer, Type) = ( if Names = [Only] then Only else "(" ++ join_list("|", Names) ++ ")" ) :-
    Names = list.map(form_name, forms(Namer, Type)).

:- func type_rules(namer, type_desc) = string.
type_rules(Namer, Type) =
    append_list([Title | list.map(element_rule(Namer, Type), forms(Namer, Type))]) :-
    Title = "<!-- Elements for functors of type """ ++ type_name(Type) ++ """ -->\n\n".

:- func element_rule(namer, type_desc, form) = string.
element_rule(Namer, Type, form(element(Name, Sources), Info, Parts)) = Text :-
    Choices = list.map(func(P) = choice(Namer, det_ground_pseudo_type_desc_to_type_desc(P)), Parts),
    ( if literal_element(type_name(Type), _) then
        Content = "(#PCDATA)"
    else if Choices = [] then
        Content = "EMPTY"
    else if Info = du_functor(_, _), Choices = [Only], prefix(Only, "(") then
        Content = Only
    else
        Content = "(" ++ join_list(",", Choices) ++ ( if Info = non_du then "*)" else ")" )
    ),
    Attributes = list.map(attribute_rule(Type, Info, Name), Sources),
    Text = append_list(["<!ELEMENT ", Name, " ", Content, ">\n" | Attributes]) ++ "\n".

:- func attribute_rule(type_desc, maybe_functor_info, string, attr_from_source) = string.
attribute_rule(Type, Info, Element, Source) = Text :-
    ( Info = du_functor(Name, Count), Functor = yes(Name), Arity = yes(Count)
    ; Info = non_du, Functor = no, Arity = no
    ),
    ( if attribute(Type, Functor, Arity, no, Source, attr(_, Value)) then
        Default = "#FIXED """ ++ escaped(Value) ++ """"
    else
        Default = "#IMPLIED"
    ),
    Text = string.format("<!ATTLIST %s %s CDATA %s>\n",
        [s(Element), s(Source ^ attr_name), s(Default)]).
