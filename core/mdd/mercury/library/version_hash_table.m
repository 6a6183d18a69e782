% Hash tables whose old versions stay valid. The caller supplies the hash
% predicate.

:- module version_hash_table.
:- interface.

:- import_module assoc_list.

:- type version_hash_table(K, V).

:- type hash_pred(K) == pred(K, int).
:- inst hash_pred == (pred(in, out) is det).

    % init(Hash, N, Occupancy) has 2 ^ N buckets, and doubles them when it has
    % more keys than that fraction of them.
:- func init(hash_pred(K)::in(hash_pred), int::in, float::in) =
    (version_hash_table(K, V)::out) is det.
:- func unsafe_init(hash_pred(K)::in(hash_pred), int::in, float::in) =
    (version_hash_table(K, V)::out) is det.

    % An empty table of a usual size.
:- func init_default(hash_pred(K)::in(hash_pred)) =
    (version_hash_table(K, V)::out) is det.
:- func unsafe_init_default(hash_pred(K)::in(hash_pred)) =
    (version_hash_table(K, V)::out) is det.

    % The number of buckets, and of keys.
:- func num_buckets(version_hash_table(K, V)) = int.
:- func num_occupants(version_hash_table(K, V)) = int.

    % An equal table that can be updated separately.
:- func copy(version_hash_table(K, V)) = version_hash_table(K, V).

    % The value of a key. Fails if it has none.
:- func search(version_hash_table(K, V), K) = V is semidet.
:- pred search(version_hash_table(K, V)::in, K::in, V::out) is semidet.

    % The value of a key. Throws if it has none.
:- func lookup(version_hash_table(K, V), K) = V.
:- pred lookup(version_hash_table(K, V)::in, K::in, V::out) is det.
:- func elem(K, version_hash_table(K, V)) = V.

    % Give a key a value, whether or not it has one.
:- func set(version_hash_table(K, V), K, V) = version_hash_table(K, V).
:- pred set(K::in, V::in,
    version_hash_table(K, V)::in, version_hash_table(K, V)::out) is det.
:- func 'elem :='(K, version_hash_table(K, V), V) = version_hash_table(K, V).

    % Give a value to a key that has none, or to one that has one. Otherwise
    % throw.
:- func det_insert(version_hash_table(K, V), K, V) = version_hash_table(K, V).
:- pred det_insert(K::in, V::in,
    version_hash_table(K, V)::in, version_hash_table(K, V)::out) is det.
:- func det_update(version_hash_table(K, V), K, V) = version_hash_table(K, V).
:- pred det_update(K::in, V::in,
    version_hash_table(K, V)::in, version_hash_table(K, V)::out) is det.

    % Remove a key, if it is there.
:- func delete(version_hash_table(K, V), K) = version_hash_table(K, V).
:- pred delete(K::in,
    version_hash_table(K, V)::in, version_hash_table(K, V)::out) is det.

    % Convert to and from a list of keys and values.
:- func to_assoc_list(version_hash_table(K, V)) = assoc_list(K, V).
:- func from_assoc_list(hash_pred(K)::in(hash_pred), int::in, float::in,
    assoc_list(K, V)::in) = (version_hash_table(K, V)::out) is det.
:- func from_assoc_list(hash_pred(K)::in(hash_pred), assoc_list(K, V)::in) =
    (version_hash_table(K, V)::out) is det.

    % Fold over the keys and values, in no promised order.
:- func fold(func(K, V, A) = A, version_hash_table(K, V), A) = A.
:- pred fold(pred(K, V, A, A), version_hash_table(K, V), A, A).
:- mode fold(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode fold(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode fold(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode fold(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode fold(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode fold(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.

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

    % Whether two tables give the same keys the same values. Unification calls
    % this.
:- pred equal(version_hash_table(K, V)::in, version_hash_table(K, V)::in)
    is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- use_module char.
:- import_module float.
:- use_module hash_table.
:- import_module int.
:- import_module list.
:- import_module pair.
:- import_module require.
:- use_module string.
:- use_module uint.
:- use_module version_array.

    % The number of keys, the number at which the table grows, the hash
    % function and the buckets.
:- type version_hash_table(K, V)
    --->    ht(int, int, func(K) = int, buckets(K, V))
    where equality is version_hash_table.equal.

:- type buckets(K, V) == version_array.version_array(assoc_list(K, V)).

:- func parts(version_hash_table(K, V)) =
    {int, int, func(K) = int, buckets(K, V)}.

parts(Table) = {Count, Limit, Hash, Buckets} :-
    promise_equivalent_solutions [Count, Limit, Hash, Buckets]
        Table = ht(Count, Limit, Hash, Buckets).

init(Hash, Bits, Occupancy) = Table :-
    ( if ( Bits =< 0 ; Bits >= bits_per_int ) then
        error($pred, "N is out of range")
    else if Occupancy =< 0.0 then
        error($pred, "MaxOccupancy =< 0.0")
    else
        Limit = ceiling_to_int(float(1 << Bits) * Occupancy),
        Function = (func(Key) = Code :- Hash(Key, Code)),
        Table = ht(0, Limit, Function, version_array.init(1 << Bits, []))
    ).

unsafe_init(Hash, Bits, Occupancy) = init(Hash, Bits, Occupancy).

init_default(Hash) = init(Hash, 7, 0.875).

unsafe_init_default(Hash) = init_default(Hash).

num_buckets(Table) = version_array.size(Buckets) :-
    parts(Table) = {_, _, _, Buckets}.

num_occupants(Table) = Count :-
    parts(Table) = {Count, _, _, _}.

copy(Table) = ht(Count, Limit, Hash, version_array.copy(Buckets)) :-
    parts(Table) = {Count, Limit, Hash, Buckets}.

:- pred find_bucket(version_hash_table(K, V)::in, K::in, int::out,
    assoc_list(K, V)::out) is det.

find_bucket(Table, Key, Index, Bucket) :-
    parts(Table) = {_, _, Hash, Buckets},
    Index = Hash(Key) mod version_array.size(Buckets),
    version_array.lookup(Buckets, Index, Bucket).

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
    version_hash_table(K, V)::in, version_hash_table(K, V)::out) is det.

put_bucket(Index, Bucket, Added, Old, New) :-
    parts(Old) = {Count, Limit, Hash, OldBuckets},
    version_array.set(Index, Bucket, OldBuckets, Buckets),
    ( if Count + Added =< Limit then
        New = ht(Count + Added, Limit, Hash, Buckets)
    else
        Empty = version_array.init(2 * version_array.size(Buckets), []),
        Larger = distributed(Hash, condense(version_array.to_list(Buckets)), Empty),
        New = ht(Count + Added, 2 * Limit, Hash, Larger)
    ).

    % Put entries whose keys are known to differ in their buckets.
:- func distributed(func(K) = int, assoc_list(K, V), buckets(K, V)) = buckets(K, V).

distributed(_, [], Buckets) = Buckets.
distributed(Hash, [Entry @ (Key - _) | Entries], Old) = distributed(Hash, Entries, New) :-
    Index = Hash(Key) mod version_array.size(Old),
    version_array.set(Index, [Entry | version_array.lookup(Old, Index)], Old, New).

:- pred insert_all(assoc_list(K, V)::in,
    version_hash_table(K, V)::in, version_hash_table(K, V)::out) is det.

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

generic_hash(Key, Code) :-
    hash_table.generic_hash(Key, Code).

to_assoc_list(Table) = reverse(entries(Table)).

:- func entries(version_hash_table(K, V)) = assoc_list(K, V).

entries(Table) = condense(version_array.to_list(Buckets)) :-
    parts(Table) = {_, _, _, Buckets}.

fold(Step, Table, Acc) = list.foldl(StepEntry, entries(Table), Acc) :-
    StepEntry = (func(Key - Value, Before) = Step(Key, Value, Before)).

fold(Step, Table, !A) :-
    assoc_list.keys_and_values(entries(Table), Keys, Values),
    list.foldl_corresponding(Step, Keys, Values, !A).

equal(Left, Right) :-
    num_occupants(Left) = num_occupants(Right),
    list.all_true(has_entry(Right), entries(Left)).

:- pred has_entry(version_hash_table(K, V)::in, pair(K, V)::in) is semidet.

has_entry(Table, Key - Value) :-
    search(Table, Key, Value).
