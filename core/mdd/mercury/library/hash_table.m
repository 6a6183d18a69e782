% Hash tables, updated in place: after an update, the old table must not be
% used. The caller supplies the hash predicate.

:- module hash_table.
:- interface.

:- import_module array.
:- import_module assoc_list.

    % The number of keys, the number at which the table grows, the hash
    % predicate and the buckets. The constructor is exported only for the inst.
:- type hash_table(K, V)
    --->    ht(int, int, hash_pred(K), array(assoc_list(K, V))).

:- inst hash_table for hash_table/2
    == bound(ht(ground, ground, hash_pred, array)).

:- mode hash_table_ui == in(hash_table).
:- mode hash_table_di == di(hash_table).
:- mode hash_table_uo == out(hash_table).

:- type hash_pred(K) == pred(K, int).
:- inst hash_pred == (pred(in, out) is det).

    % init(Hash, N, Occupancy) has 2 ^ N buckets, and doubles them when it has
    % more keys than that fraction of them.
:- func init(hash_pred(K), int, float) = hash_table(K, V).
:- mode init(in(hash_pred), in, in) = hash_table_uo is det.

    % An empty table of a usual size.
:- func init_default(hash_pred(K)) = hash_table(K, V).
:- mode init_default(in(hash_pred)) = hash_table_uo is det.

    % The hash predicate.
:- func hash_pred(hash_table(K, V)) = hash_pred(K).
:- mode hash_pred(hash_table_ui) = out(hash_pred) is det.

    % The number of buckets, and of keys.
:- func num_buckets(hash_table(K, V)) = int.
:- mode num_buckets(hash_table_ui) = out is det.
:- func num_occupants(hash_table(K, V)) = int.
:- mode num_occupants(hash_table_ui) = out is det.

    % An equal table that can be updated separately.
:- func copy(hash_table(K, V)) = hash_table(K, V).
:- mode copy(hash_table_ui) = hash_table_uo is det.

    % The value of a key. Fails if it has none.
:- func search(hash_table(K, V), K) = V.
:- mode search(hash_table_ui, in) = out is semidet.
:- pred search(hash_table(K, V), K, V).
:- mode search(hash_table_ui, in, out) is semidet.

    % The value of a key. Throws if it has none.
:- func lookup(hash_table(K, V), K) = V.
:- mode lookup(hash_table_ui, in) = out is det.
:- pred lookup(hash_table(K, V), K, V).
:- mode lookup(hash_table_ui, in, out) is det.
:- func elem(K, hash_table(K, V)) = V.
:- mode elem(in, hash_table_ui) = out is det.

    % Give a key a value, whether or not it has one.
:- func set(hash_table(K, V), K, V) = hash_table(K, V).
:- mode set(hash_table_di, in, in) = hash_table_uo is det.
:- pred set(K::in, V::in,
    hash_table(K, V)::hash_table_di, hash_table(K, V)::hash_table_uo) is det.
:- func 'elem :='(K, hash_table(K, V), V) = hash_table(K, V).
:- mode 'elem :='(in, hash_table_di, in) = hash_table_uo is det.

    % Give a value to a key that has none, or to one that has one. Otherwise
    % throw.
:- func det_insert(hash_table(K, V), K, V) = hash_table(K, V).
:- mode det_insert(hash_table_di, in, in) = hash_table_uo is det.
:- pred det_insert(K::in, V::in,
    hash_table(K, V)::hash_table_di, hash_table(K, V)::hash_table_uo) is det.
:- func det_update(hash_table(K, V), K, V) = hash_table(K, V).
:- mode det_update(hash_table_di, in, in) = hash_table_uo is det.
:- pred det_update(K::in, V::in,
    hash_table(K, V)::hash_table_di, hash_table(K, V)::hash_table_uo) is det.

    % Remove a key, if it is there.
:- func delete(hash_table(K, V), K) = hash_table(K, V).
:- mode delete(hash_table_di, in) = hash_table_uo is det.
:- pred delete(K::in,
    hash_table(K, V)::hash_table_di, hash_table(K, V)::hash_table_uo) is det.

    % Convert to and from a list of keys and values.
:- func to_assoc_list(hash_table(K, V)) = assoc_list(K, V).
:- mode to_assoc_list(hash_table_ui) = out is det.
:- func from_assoc_list(hash_pred(K), int, float, assoc_list(K, V)) =
    hash_table(K, V).
:- mode from_assoc_list(in(hash_pred), in, in, in) = hash_table_uo is det.
:- func from_assoc_list(hash_pred(K)::in(hash_pred), assoc_list(K, V)::in) =
    (hash_table(K, V)::hash_table_uo) is det.

    % Fold over the keys and values, in no promised order.
:- func fold(func(K, V, T) = T, hash_table(K, V), T) = T.
:- mode fold(in(func(in, in, in) = out is det), hash_table_ui, in) = out
    is det.
:- mode fold(in(func(in, in, di) = uo is det), hash_table_ui, di) = uo
    is det.
:- pred fold(pred(K, V, A, A), hash_table(K, V), A, A).
:- mode fold(in(pred(in, in, in, out) is det), hash_table_ui,
    in, out) is det.
:- mode fold(in(pred(in, in, mdi, muo) is det), hash_table_ui,
    mdi, muo) is det.
:- mode fold(in(pred(in, in, di, uo) is det), hash_table_ui,
    di, uo) is det.
:- mode fold(in(pred(in, in, in, out) is semidet), hash_table_ui,
    in, out) is semidet.
:- mode fold(in(pred(in, in, mdi, muo) is semidet), hash_table_ui,
    mdi, muo) is semidet.
:- mode fold(in(pred(in, in, di, uo) is semidet), hash_table_ui,
    di, uo) is semidet.
:- pred fold2(pred(K, V, A, A, B, B), hash_table(K, V), A, A, B, B).
:- mode fold2(in(pred(in, in, in, out, in, out) is det), hash_table_ui,
    in, out, in, out) is det.
:- mode fold2(in(pred(in, in, in, out, mdi, muo) is det), hash_table_ui,
    in, out, mdi, muo) is det.
:- mode fold2(in(pred(in, in, in, out, di, uo) is det), hash_table_ui,
    in, out, di, uo) is det.
:- mode fold2(in(pred(in, in, in, out, in, out) is semidet), hash_table_ui,
    in, out, in, out) is semidet.
:- mode fold2(in(pred(in, in, in, out, mdi, muo) is semidet), hash_table_ui,
    in, out, mdi, muo) is semidet.
:- mode fold2(in(pred(in, in, in, out, di, uo) is semidet), hash_table_ui,
    in, out, di, uo) is semidet.
:- pred fold3(pred(K, V, A, A, B, B, C, C), hash_table(K, V), A, A, B, B,
    C, C).
:- mode fold3(in(pred(in, in, in, out, in, out, in, out) is det),
    hash_table_ui, in, out, in, out, in, out) is det.
:- mode fold3(in(pred(in, in, in, out, in, out, mdi, muo) is det),
    hash_table_ui, in, out, in, out, mdi, muo) is det.
:- mode fold3(in(pred(in, in, in, out, in, out, di, uo) is det),
    hash_table_ui, in, out, in, out, di, uo) is det.
:- mode fold3(in(pred(in, in, in, out, in, out, in, out) is semidet),
    hash_table_ui, in, out, in, out, in, out) is semidet.
:- mode fold3(in(pred(in, in, in, out, in, out, mdi, muo) is semidet),
    hash_table_ui, in, out, in, out, mdi, muo) is semidet.
:- mode fold3(in(pred(in, in, in, out, in, out, di, uo) is semidet),
    hash_table_ui, in, out, in, out, di, uo) is semidet.

    % Hash predicates that older programs use. The last serves for any type.
:- pred int_hash(int::in, int::out) is det.
:- pred uint_hash(uint::in, int::out) is det.
:- pred float_hash(float::in, int::out) is det.
:- pred char_hash(character::in, int::out) is det.
:- pred string_hash(string::in, int::out) is det.
:- pred generic_hash(T::in, int::out) is det.
:- pragma obsolete(pred(int_hash/2)).
:- pragma obsolete(pred(uint_hash/2)).
:- pragma obsolete(pred(float_hash/2)).
:- pragma obsolete(pred(char_hash/2)).
:- pragma obsolete(pred(string_hash/2)).
:- pragma obsolete(pred(generic_hash/2)).

%-----------------------------------------------------------------------------%

:- implementation.

:- use_module char.
:- import_module float.
:- import_module int.
:- import_module list.
:- import_module pair.
:- import_module require.
:- use_module string.
:- use_module uint.

init(Hash, Bits, Occupancy) = Table :-
    ( if ( Bits =< 0 ; Bits >= bits_per_int ) then
        error($pred, "N is out of range")
    else if Occupancy =< 0.0 then
        error($pred, "MaxOccupancy =< 0.0")
    else
        Limit = ceiling_to_int(float(1 << Bits) * Occupancy),
        Table = ht(0, Limit, Hash, array.init(1 << Bits, []))
    ).

init_default(Hash) = init(Hash, 7, 0.875).

hash_pred(ht(_, _, Hash, _)) = Hash.

num_buckets(ht(_, _, _, Buckets)) = size(Buckets).

num_occupants(ht(Count, _, _, _)) = Count.

copy(ht(Count, Limit, Hash, Buckets)) =
    ht(Count, Limit, Hash, array.copy(Buckets)).

:- pred find_bucket(hash_table(K, V)::hash_table_ui, K::in, int::out,
    assoc_list(K, V)::out) is det.

find_bucket(ht(_, _, Hash, Buckets), Key, Index, Bucket) :-
    Hash(Key, Code),
    Index = Code mod size(Buckets),
    array.lookup(Buckets, Index, Bucket).

search(Table, Key, Value) :-
    find_bucket(Table, Key, _, Bucket),
    assoc_list.search(Bucket, Key, Value).

set(Key, Value, !Table) :-
    find_bucket(!.Table, Key, Index, Bucket),
    ( if assoc_list.update(Key, Value, Bucket, Updated) then
        put_bucket(Index, Updated, 0, !Table)
    else
        put_bucket(Index, [Key - Value | Bucket], 1, !Table)
    ).

det_insert(Key, Value, !Table) :-
    find_bucket(!.Table, Key, Index, Bucket),
    ( if assoc_list.search(Bucket, Key, _) then
        error($pred, "key already present")
    else
        put_bucket(Index, [Key - Value | Bucket], 1, !Table)
    ).

det_update(Key, Value, !Table) :-
    find_bucket(!.Table, Key, Index, Bucket),
    ( if assoc_list.update(Key, Value, Bucket, Updated) then
        put_bucket(Index, Updated, 0, !Table)
    else
        error($pred, "key not found")
    ).

delete(Key, !Table) :-
    find_bucket(!.Table, Key, Index, Bucket),
    ( if assoc_list.remove(Bucket, Key, _, Others) then
        put_bucket(Index, Others, -1, !Table)
    else
        true
    ).

    % Replace a bucket by one with so many more keys, and grow if need be.
:- pred put_bucket(int::in, assoc_list(K, V)::in, int::in,
    hash_table(K, V)::hash_table_di, hash_table(K, V)::hash_table_uo) is det.

put_bucket(Index, Bucket, Added, Old, New) :-
    Old = ht(Count, Limit, Hash, OldBuckets),
    array.set(Index, Bucket, OldBuckets, Buckets),
    ( if Count + Added =< Limit then
        New = ht(Count + Added, Limit, Hash, Buckets)
    else
        Empty = array.init(2 * size(Buckets), []),
        distribute(Hash, condense(array.to_list(Buckets)), Empty, Larger),
        New = ht(Count + Added, 2 * Limit, Hash, Larger)
    ).

    % Put entries whose keys are known to differ in their buckets.
:- pred distribute(hash_pred(K)::in(hash_pred), assoc_list(K, V)::in,
    array(assoc_list(K, V))::array_di, array(assoc_list(K, V))::array_uo) is det.

distribute(_, [], !Buckets).
distribute(Hash, [Entry @ (Key - _) | Entries], !Buckets) :-
    Hash(Key, Code),
    Index = Code mod size(!.Buckets),
    array.set(Index, [Entry | array.lookup(!.Buckets, Index)], !Buckets),
    distribute(Hash, Entries, !Buckets).

:- pred insert_all(assoc_list(K, V)::in,
    hash_table(K, V)::hash_table_di, hash_table(K, V)::hash_table_uo) is det.

search(Table, Key) = Value :-
    search(Table, Key, Value).

lookup(Table, Key) = Value :-
    lookup(Table, Key, Value).

lookup(Table, Key, Value) :-
    ( if search(Table, Key, Found) then
        Value = Found
    else
        error($pred, "key not found")
    ).

elem(Key, Table) = lookup(Table, Key).

set(Old, Key, Value) = New :-
    set(Key, Value, Old, New).

'elem :='(Key, Old, Value) = New :-
    set(Key, Value, Old, New).

det_insert(Old, Key, Value) = New :-
    det_insert(Key, Value, Old, New).

det_update(Old, Key, Value) = New :-
    det_update(Key, Value, Old, New).

delete(Old, Key) = New :-
    delete(Key, Old, New).

from_assoc_list(Hash, Entries) = from_assoc_list(Hash, 7, 0.875, Entries).

from_assoc_list(Hash, Bits, Occupancy, Entries) = Table :-
    insert_all(Entries, init(Hash, Bits, Occupancy), Table).

insert_all([], !Table).
insert_all([Key - Value | Entries], !Table) :-
    set(Key, Value, !Table),
    insert_all(Entries, !Table).

int_hash(Key, int.hash(Key)).

uint_hash(Key, uint.hash(Key)).

float_hash(Key, float.hash(Key)).

char_hash(Key, char.hash(Key)).

string_hash(Key, string.hash(Key)).

to_assoc_list(Table) = reverse(entries(Table)).

:- func entries(hash_table(K, V)) = assoc_list(K, V).

entries(ht(_, _, _, Buckets)) = condense(array.to_list(Buckets)).

fold(Step, Table, Acc) = fold_entries(Step, entries(Table), Acc).

:- func fold_entries(func(K, V, A) = A, assoc_list(K, V), A) = A.
:- mode fold_entries(in(func(in, in, in) = out is det), in, in) = out is det.
:- mode fold_entries(in(func(in, in, di) = uo is det), in, di) = uo is det.

fold_entries(_, [], Acc) = Acc.
fold_entries(Step, [Key - Value | Entries], Acc) =
    fold_entries(Step, Entries, Step(Key, Value, Acc)).

fold(Step, Table, !A) :-
    unzip(Table, Keys, Values),
    list.foldl_corresponding(Step, Keys, Values, !A).

fold2(Step, Table, !A, !B) :-
    unzip(Table, Keys, Values),
    list.foldl2_corresponding(Step, Keys, Values, !A, !B).

fold3(Step, Table, !A, !B, !C) :-
    unzip(Table, Keys, Values),
    list.foldl3_corresponding(Step, Keys, Values, !A, !B, !C).

:- pred unzip(hash_table(K, V)::in, list(K)::out, list(V)::out) is det.

unzip(Table, Keys, Values) :-
    assoc_list.keys_and_values(entries(Table), Keys, Values).

:- pragma external_pred(generic_hash/2).
