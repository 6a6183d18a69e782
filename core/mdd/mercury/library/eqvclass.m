% Partitions of a set of elements into classes of equivalent ones.

:- module eqvclass.
:- interface.

:- import_module list.
:- import_module set.

    % The known elements of type T, and which of them are equivalent.
:- type eqvclass(T).

    % The identity of one class, until it is joined with another.
:- type partition_id.

    % No elements.
:- func init = eqvclass(T).
:- pred init(eqvclass(T)::out) is det.

    % The element is known.
:- pred is_member(eqvclass(T)::in, T::in) is semidet.

    % The element's class; fails if the element is unknown.
:- pred partition_id(eqvclass(T)::in, T::in, partition_id::out) is semidet.

    % Put an element in a class of its own, unless it is known.
:- func ensure_element(eqvclass(T), T) = eqvclass(T).
:- pred ensure_element(T::in, eqvclass(T)::in, eqvclass(T)::out) is det.
:- pred ensure_element_partition_id(T::in, partition_id::out, eqvclass(T)::in,
    eqvclass(T)::out) is det.

    % Put an element in a class of its own; throws if it is known.
:- func new_element(eqvclass(T), T) = eqvclass(T).
:- pred new_element(T::in, eqvclass(T)::in, eqvclass(T)::out) is det.

    % Join the classes of two elements, adding either if it is unknown.
:- func ensure_equivalence(eqvclass(T), T, T) = eqvclass(T).
:- pred ensure_equivalence(T::in, T::in, eqvclass(T)::in, eqvclass(T)::out)
    is det.

    % Join the classes of the elements at each position of two equally long
    % lists.
:- func ensure_corresponding_equivalences(list(T), list(T), eqvclass(T)) =
    eqvclass(T).
:- pred ensure_corresponding_equivalences(list(T)::in, list(T)::in,
    eqvclass(T)::in, eqvclass(T)::out) is det.

    % Join the classes of two elements; throws if they are equivalent already.
:- func new_equivalence(eqvclass(T), T, T) = eqvclass(T).
:- pred new_equivalence(T::in, T::in, eqvclass(T)::in, eqvclass(T)::out)
    is det.

    % The elements are all known, and in one class.
:- pred same_eqvclass(eqvclass(T)::in, T::in, T::in) is semidet.
:- pred same_eqvclass_list(eqvclass(T)::in, list(T)::in) is semidet.

    % All the classes.
:- func partition_set(eqvclass(T)) = set(set(T)).
:- pred partition_set(eqvclass(T)::in, set(set(T))::out) is det.
:- func partition_list(eqvclass(T)) = list(set(T)).
:- pred partition_list(eqvclass(T)::in, list(set(T))::out) is det.

    % The partition with these classes, which must not overlap.
:- func partition_set_to_eqvclass(set(set(T))) = eqvclass(T).
:- pred partition_set_to_eqvclass(set(set(T))::in, eqvclass(T)::out) is det.
:- func partition_list_to_eqvclass(list(set(T))) = eqvclass(T).
:- pred partition_list_to_eqvclass(list(set(T))::in, eqvclass(T)::out) is det.

    % The element's class, which includes the element.
:- func get_equivalent_elements(eqvclass(T), T) = set(T).

    % The least member of the element's class.
:- func get_minimum_element(eqvclass(T), T) = T.

    % Forget the element's whole class.
:- func remove_equivalent_elements(eqvclass(T), T) = eqvclass(T).
:- pred remove_equivalent_elements(T::in, eqvclass(T)::in, eqvclass(T)::out)
    is det.

    % Split each class by the function's value for its members.
:- func divide_equivalence_classes(func(T) = U, eqvclass(T)) = eqvclass(T).

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module counter.
:- import_module int.
:- import_module map.
:- import_module require.

    % A supply of class numbers, each class's members, and each element's
    % class.
:- type eqvclass(T)
    --->    eqvclass(counter, map(partition_id, set(T)), map(T, partition_id)).

:- type partition_id == int.

init = eqvclass(counter.init(0), map.init, map.init).

init(init).

is_member(Classes, Element) :-
    partition_id(Classes, Element, _).

partition_id(eqvclass(_, _, Ids), Element, Id) :-
    map.search(Ids, Element, Id).

ensure_element(Classes0, Item) = Classes :-
    ensure_element(Item, Classes0, Classes).

ensure_element(Element, !Classes) :-
    ensure_element_partition_id(Element, _, !Classes).

ensure_element_partition_id(Element, Id, !Classes) :-
    ( if partition_id(!.Classes, Element, Known) then
        Id = Known
    else
        add_class(set.make_singleton_set(Element), Id, !Classes)
    ).

:- pred add_class(set(T)::in, partition_id::out, eqvclass(T)::in,
    eqvclass(T)::out) is det.

add_class(Class, Id, eqvclass(Counter0, Members, Ids), Classes) :-
    counter.allocate(Id, Counter0, Counter),
    Classes = eqvclass(Counter, map.set(Members, Id, Class), relabel(Class, Id,
        Ids)).

:- func relabel(set(T), partition_id, map(T, partition_id)) =
    map(T, partition_id).

relabel(Class, Id, Ids) =
    set.fold((func(Element, Map) = map.set(Map, Element, Id)), Class, Ids).

new_element(Classes0, Item) = Classes :-
    new_element(Item, Classes0, Classes).

new_element(Element, !Classes) :-
    ( if eqvclass.is_member(!.Classes, Element) then
        unexpected($pred, "new element is already in equivalence class")
    else
        ensure_element(Element, !Classes)
    ).

ensure_equivalence(Classes0, ItemA, ItemB) = Classes :-
    ensure_equivalence(ItemA, ItemB, Classes0, Classes).

ensure_equivalence(ElementA, ElementB, !Classes) :-
    ( if partition_id(!.Classes, ElementA, IdA) then
        ( if partition_id(!.Classes, ElementB, IdB) then
            ( if IdA = IdB then
                true
            else if class_size(!.Classes, IdA) < class_size(!.Classes, IdB) then
                absorb(IdB, IdA, !Classes)
            else
                absorb(IdA, IdB, !Classes)
            )
        else
            extend(IdA, set.make_singleton_set(ElementB), !Classes)
        )
    else if partition_id(!.Classes, ElementB, IdB) then
        extend(IdB, set.make_singleton_set(ElementA), !Classes)
    else
        add_class(set.from_list([ElementA, ElementB]), _, !Classes)
    ).

:- func class_size(eqvclass(T), partition_id) = int.

class_size(eqvclass(_, Members, _), Id) = set.count(map.lookup(Members, Id)).

:- pred absorb(partition_id::in, partition_id::in, eqvclass(T)::in,
    eqvclass(T)::out) is det.

absorb(Kept, Gone, eqvclass(Counter, Members0, Ids), Classes) :-
    map.det_remove(Gone, Moved, Members0, Members),
    extend(Kept, Moved, eqvclass(Counter, Members, Ids), Classes).

:- pred extend(partition_id::in, set(T)::in, eqvclass(T)::in, eqvclass(T)::out)
    is det.

extend(Id, New, eqvclass(Counter, Members, Ids), Classes) :-
    Joined = set.union(map.lookup(Members, Id), New),
    Classes = eqvclass(Counter, map.set(Members, Id, Joined), relabel(New, Id,
        Ids)).

ensure_corresponding_equivalences(ListA, ListB, Classes0) = Classes :-
    ensure_corresponding_equivalences(ListA, ListB, Classes0, Classes).

ensure_corresponding_equivalences(ListA, ListB, !Classes) :-
    list.foldl_corresponding(ensure_equivalence, ListA, ListB, !Classes).

new_equivalence(Classes0, ItemA, ItemB) = Classes :-
    new_equivalence(ItemA, ItemB, Classes0, Classes).

new_equivalence(ElementA, ElementB, !Classes) :-
    ( if same_eqvclass(!.Classes, ElementA, ElementB) then
        unexpected($pred, "the two elements are already equivalent")
    else
        ensure_equivalence(ElementA, ElementB, !Classes)
    ).

same_eqvclass(Classes, ElementA, ElementB) :-
    same_eqvclass_list(Classes, [ElementA, ElementB]).

same_eqvclass_list(Classes, Elements) :-
    list.map(partition_id(Classes), Elements, Ids),
    list.all_same(Ids).

partition_set(Classes) = set.list_to_set(partition_list(Classes)).

partition_set(Classes, partition_set(Classes)).

partition_list(eqvclass(_, Members, _)) = map.values(Members).

partition_list(Classes, partition_list(Classes)).

partition_set_to_eqvclass(Sets) =
    partition_list_to_eqvclass(set.to_sorted_list(Sets)).

partition_set_to_eqvclass(Set, partition_set_to_eqvclass(Set)).

partition_list_to_eqvclass(Sets) = Classes :-
    Add =
        ( pred(Class::in, Before::in, After::out) is det :-
            add_class(Class, _, Before, After)
        ),
    list.foldr(Add, list.delete_all(Sets, set.init), eqvclass.init, Classes).

partition_list_to_eqvclass(Sets, partition_list_to_eqvclass(Sets)).

get_equivalent_elements(eqvclass(_, Members, Ids), Element) = Class :-
    ( if map.search(Ids, Element, Id) then
        Class = map.lookup(Members, Id)
    else
        Class = set.make_singleton_set(Element)
    ).

get_minimum_element(Classes, Element) =
    list.det_head(set.to_sorted_list(get_equivalent_elements(Classes,
        Element))).

remove_equivalent_elements(Classes0, Item) = Classes :-
    remove_equivalent_elements(Item, Classes0, Classes).

remove_equivalent_elements(Element, !Classes) :-
    !.Classes = eqvclass(Counter, Members0, Ids0),
    ( if map.search(Ids0, Element, Id) then
        map.det_remove(Id, Class, Members0, Members),
        map.delete_list(set.to_sorted_list(Class), Ids0, Ids),
        !:Classes = eqvclass(Counter, Members, Ids)
    else
        true
    ).

divide_equivalence_classes(Func, Classes @ eqvclass(_, Members, _)) =
    map.foldl(divide_class(Func), Members, Classes).

    % The part that has the least element keeps the number of the class.
:- func divide_class(func(T) = U, partition_id, set(T), eqvclass(T)) =
    eqvclass(T).

divide_class(Func, Id, Class, !.Classes) = !:Classes :-
    First = Func(list.det_head(set.to_sorted_list(Class))),
    set.divide((pred(X::in) is semidet :- Func(X) = First), Class, Kept, Moved),
    ( if set.is_empty(Moved) then
        true
    else
        !.Classes = eqvclass(Counter, Members, Ids),
        add_class(Moved, NewId,
            eqvclass(Counter, map.set(Members, Id, Kept), Ids), !:Classes),
        !:Classes = divide_class(Func, NewId, Moved, !.Classes)
    ).
