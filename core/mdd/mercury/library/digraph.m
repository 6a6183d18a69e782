% Directed graphs. Each vertex gets a key when it is added, and edges join
% keys.

:- module digraph.
:- interface.

:- import_module assoc_list.
:- import_module enum.
:- import_module list.
:- import_module map.
:- import_module pair.
:- import_module set.
:- import_module sparse_bitset.

    % A graph whose vertices are values of type T.
:- type digraph(T).

    % The key of a vertex, and a set of keys.
:- type digraph_key(T).
:- instance enum(digraph_key(T)).
:- instance uenum(digraph_key(T)).
:- type digraph_key_set(T) == sparse_bitset(digraph_key(T)).

    % The graph with no vertices.
:- func init = digraph(T).
:- pred init(digraph(T)::out) is det.

    % Add a vertex, unless it is present, and return its key.
:- pred add_vertex(T::in, digraph_key(T)::out, digraph(T)::in, digraph(T)::out)
    is det.

    % Add an edge from the first key to the second.
:- func add_edge(digraph_key(T), digraph_key(T), digraph(T)) = digraph(T).
:- pred add_edge(digraph_key(T)::in, digraph_key(T)::in, digraph(T)::in,
    digraph(T)::out) is det.

    % Add two vertices and an edge from the first to the second.
:- func add_vertices_and_edge(T, T, digraph(T)) = digraph(T).
:- pred add_vertices_and_edge(T::in, T::in, digraph(T)::in, digraph(T)::out)
    is det.
:- func add_vertex_pair(pair(T), digraph(T)) = digraph(T).
:- pred add_vertex_pair(pair(T)::in, digraph(T)::in, digraph(T)::out) is det.

    % Drop the edge from the first key to the second, if there is one.
:- func delete_edge(digraph_key(T), digraph_key(T), digraph(T)) = digraph(T).
:- pred delete_edge(digraph_key(T)::in, digraph_key(T)::in, digraph(T)::in,
    digraph(T)::out) is det.

    % Add, or drop, several edges.
:- func add_assoc_list(assoc_list(digraph_key(T), digraph_key(T)),
    digraph(T)) = digraph(T).
:- pred add_assoc_list(assoc_list(digraph_key(T), digraph_key(T))::in,
    digraph(T)::in, digraph(T)::out) is det.
:- func delete_assoc_list(assoc_list(digraph_key(T), digraph_key(T)),
    digraph(T)) = digraph(T).
:- pred delete_assoc_list(assoc_list(digraph_key(T), digraph_key(T))::in,
    digraph(T)::in, digraph(T)::out) is det.

    % The vertex's key; fails if the vertex is absent.
:- pred search_key(digraph(T)::in, T::in, digraph_key(T)::out) is semidet.

    % The vertex's key, or the key's vertex; throws if there is none.
:- func lookup_key(digraph(T), T) = digraph_key(T).
:- pred lookup_key(digraph(T)::in, T::in, digraph_key(T)::out) is det.
:- func lookup_vertex(digraph(T), digraph_key(T)) = T.
:- pred lookup_vertex(digraph(T)::in, digraph_key(T)::in, T::out) is det.

    % The targets of the edges that leave a key.
:- func lookup_from(digraph(T), digraph_key(T)) = set(digraph_key(T)).
:- pred lookup_from(digraph(T)::in, digraph_key(T)::in,
    set(digraph_key(T))::out) is det.
:- func lookup_key_set_from(digraph(T), digraph_key(T)) = digraph_key_set(T).
:- pred lookup_key_set_from(digraph(T)::in, digraph_key(T)::in,
    digraph_key_set(T)::out) is det.

    % The sources of the edges that reach a key.
:- func lookup_to(digraph(T), digraph_key(T)) = set(digraph_key(T)).
:- pred lookup_to(digraph(T)::in, digraph_key(T)::in, set(digraph_key(T))::out)
    is det.
:- func lookup_key_set_to(digraph(T), digraph_key(T)) = digraph_key_set(T).
:- pred lookup_key_set_to(digraph(T)::in, digraph_key(T)::in,
    digraph_key_set(T)::out) is det.

    % There is an edge from the first key to the second; `is_edge_rev' starts
    % from the second.
:- pred is_edge(digraph(T), digraph_key(T), digraph_key(T)).
:- mode is_edge(in, in, out) is nondet.
:- mode is_edge(in, in, in) is semidet.
:- pred is_edge_rev(digraph(T), digraph_key(T), digraph_key(T)).
:- mode is_edge_rev(in, out, in) is nondet.
:- mode is_edge_rev(in, in, in) is semidet.

    % All the vertices.
:- func vertices(digraph(T)) = set(T).
:- pred vertices(digraph(T)::in, set(T)::out) is det.

    % The graph has no cycle.
:- pred is_dag(digraph(T)::in) is semidet.

    % Every edge, as a pair of vertices or of keys.
:- func to_assoc_list(digraph(T)) = assoc_list(T, T).
:- pred to_assoc_list(digraph(T)::in, assoc_list(T, T)::out) is det.
:- func to_key_assoc_list(digraph(T)) = assoc_list(digraph_key(T),
    digraph_key(T)).
:- pred to_key_assoc_list(digraph(T)::in, assoc_list(digraph_key(T),
    digraph_key(T))::out) is det.

    % The graph with these edges and the vertices that they join.
:- func from_assoc_list(assoc_list(T, T)) = digraph(T).
:- pred from_assoc_list(assoc_list(T, T)::in, digraph(T)::out) is det.

    % The keys of the graph, or those reachable from a key and not yet visited,
    % with children before their parents.
:- func dfs(digraph(T), digraph_key(T)) = list(digraph_key(T)).
:- pred dfs(digraph(T)::in, digraph_key(T)::in, list(digraph_key(T))::out)
    is det.
:- func dfs(digraph(T)) = list(digraph_key(T)).
:- pred dfs(digraph(T)::in, list(digraph_key(T))::out) is det.
:- pred dfs(digraph(T)::in, digraph_key(T)::in, digraph_key_set(T)::in,
    digraph_key_set(T)::out, list(digraph_key(T))::out) is det.

    % The reverse of `dfs': parents before their children.
:- func dfsrev(digraph(T), digraph_key(T)) = list(digraph_key(T)).
:- pred dfsrev(digraph(T)::in, digraph_key(T)::in, list(digraph_key(T))::out)
    is det.
:- func dfsrev(digraph(T)) = list(digraph_key(T)).
:- pred dfsrev(digraph(T)::in, list(digraph_key(T))::out) is det.
:- pred dfsrev(digraph(T)::in, digraph_key(T)::in, digraph_key_set(T)::in,
    digraph_key_set(T)::out, list(digraph_key(T))::out) is det.

    % The vertices that can be reached from one, including itself.
:- pred reachable_vertices_from(digraph(T)::in, T::in, set(T)::out) is det.

    % The graph with every edge turned round.
:- func inverse(digraph(T)) = digraph(T).
:- pred inverse(digraph(T)::in, digraph(T)::out) is det.

    % The graph with an edge for each edge of the first followed by one of the
    % second.
:- func compose(digraph(T), digraph(T)) = digraph(T).
:- pred compose(digraph(T)::in, digraph(T)::in, digraph(T)::out) is det.

    % The groups of keys that are connected, ignoring the direction of edges.
:- func components(digraph(T)) = set(set(digraph_key(T))).
:- pred components(digraph(T)::in, set(set(digraph_key(T)))::out) is det.

    % The groups of keys that can all reach each other.
:- func cliques(digraph(T)) = set(set(digraph_key(T))).
:- pred cliques(digraph(T)::in, set(set(digraph_key(T)))::out) is det.

    % The graph of the cliques, and perhaps the new key for each old one.
:- func reduced(digraph(T)) = digraph(set(T)).
:- pred reduced(digraph(T)::in, digraph(set(T))::out) is det.
:- pred reduced(digraph(T)::in, digraph(set(T))::out, map(digraph_key(T),
    digraph_key(set(T)))::out) is det.

    % The vertices, each before the targets of its edges; fails if there is a
    % cycle.
:- pred return_vertices_in_from_to_order(digraph(T)::in, list(T)::out)
    is semidet.
:- pred tsort(digraph(T)::in, list(T)::out) is semidet.

    % The vertices, each after the targets of its edges; fails if there is a
    % cycle.
:- pred return_vertices_in_to_from_order(digraph(T)::in, list(T)::out)
    is semidet.

    % The vertices of each clique, before those of the cliques that it can
    % reach.
:- func return_sccs_in_from_to_order(digraph(T)) = list(set(T)).
:- func atsort(digraph(T)) = list(set(T)).
:- pred atsort(digraph(T)::in, list(set(T))::out) is det.

    % The vertices of each clique, after those of the cliques that it can
    % reach.
:- func return_sccs_in_to_from_order(digraph(T)) = list(set(T)).

    % The graph with every edge in both directions.
:- func symmetric_closure(digraph(T)) = digraph(T).
:- func sc(digraph(T)) = digraph(T).
:- pred sc(digraph(T)::in, digraph(T)::out) is det.

    % The graph with an edge for every path of one or more edges.
:- func transitive_closure(digraph(T)) = digraph(T).
:- func tc(digraph(T)) = digraph(T).
:- pred tc(digraph(T)::in, digraph(T)::out) is det.
:- pred slow_tc(digraph(T)::in, digraph(T)::out) is det.

    % The graph with an edge for every path, even an empty one.
:- func reflexive_transitive_closure(digraph(T)) = digraph(T).
:- func rtc(digraph(T)) = digraph(T).
:- pred rtc(digraph(T)::in, digraph(T)::out) is det.

    % Call the first closure on each vertex, and then the second on each edge
    % that leaves it.
:- pred traverse(digraph(T), pred(T, A, A), pred(T, T, A, A), A, A).
:- mode traverse(in, in(pred(in, di, uo) is det), in(pred(in, in, di, uo)
    is det), di, uo) is det.
:- mode traverse(in, in(pred(in, in, out) is det), in(pred(in, in, in, out)
    is det), in, out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module bimap.
:- use_module set_tree234.
:- import_module uint.

    % The next key's number, the keys of the vertices, and each edge under both
    % its source and its target.
:- type digraph(T)
    --->    digraph(uint, bimap(T, digraph_key(T)), edges(T), edges(T)).

:- type edges(T) == map(uint, digraph_key_set(T)).
:- func neighbours(edges(T), digraph_key(T)) = digraph_key_set(T).

neighbours(Edges, digraph_key(Number)) =
    ( if map.search(Edges, Number, Keys) then Keys else sparse_bitset.init ).

:- func set_neighbours(digraph_key_set(T), digraph_key(T), edges(T)) = edges(T).

set_neighbours(Keys, digraph_key(Number), Edges) =
    ( if map.update(Number, Keys, Edges, Updated) then
        Updated
    else if sparse_bitset.is_empty(Keys) then
        Edges
    else
        map.set(Edges, Number, Keys)
    ).

:- func all_keys(digraph(T)) = list(digraph_key(T)).

all_keys(digraph(_, Keys, _, _)) = bimap.coordinates(Keys).

:- func successors(digraph(T), digraph_key(T)) = list(digraph_key(T)).

successors(Graph, Key) =
    sparse_bitset.to_sorted_list(lookup_key_set_from(Graph, Key)).

:- func vertices_at(digraph(T), list(digraph_key(T))) = list(T).

vertices_at(digraph(_, Table, _, _), Keys) =
    bimap.apply_reverse_map_to_list(Table, Keys).

:- type digraph_key(T)
    --->    digraph_key(uint).

:- instance enum(digraph_key(T)) where [
    (to_int(digraph_key(Number)) = uint.cast_to_int(Number)),
    from_int(Number, digraph_key(uint.cast_from_int(Number)))
].

:- instance uenum(digraph_key(T)) where [
    (to_uint(digraph_key(Number)) = Number),
    from_uint(Number, digraph_key(Number))
].

init = digraph(0u, bimap.init, map.init, map.init).

init(init).

add_vertex(Vertex, Key, !Graph) :-
    !.Graph = digraph(Next, Keys, Forward, Backward),
    ( if bimap.forward_search(Keys, Vertex, Known) then
        Key = Known
    else
        Key = digraph_key(Next),
        !:Graph = digraph(Next + 1u, bimap.det_insert(Keys, Vertex, Key),
            Forward, Backward)
    ).

add_edge(KeyA, KeyB, Graph0) = Graph :-
    add_edge(KeyA, KeyB, Graph0, Graph).

add_edge(From, To, digraph(Next, Keys, Forward, Backward), Graph) :-
    Graph = digraph(Next, Keys, link(From, To, Forward), link(To, From,
        Backward)).

:- func link(digraph_key(T), digraph_key(T), edges(T)) = edges(T).

link(From, To, Edges) =
    set_neighbours(sparse_bitset.insert(neighbours(Edges, From), To), From, Edges).

add_vertices_and_edge(ItemA, ItemB, Graph0) = Graph :-
    add_vertices_and_edge(ItemA, ItemB, Graph0, Graph).

add_vertices_and_edge(Source, Target, !Graph) :-
    add_vertex(Source, From, !Graph),
    add_vertex(Target, To, !Graph),
    add_edge(From, To, !Graph).

add_vertex_pair(Pair, Graph0) = Graph :-
    add_vertex_pair(Pair, Graph0, Graph).

add_vertex_pair(Source - Target, !Graph) :-
    add_vertices_and_edge(Source, Target, !Graph).

delete_edge(KeyA, KeyB, Graph0) = Graph :-
    delete_edge(KeyA, KeyB, Graph0, Graph).

delete_edge(From, To, digraph(Next, Keys, Forward, Backward), Graph) :-
    Graph = digraph(Next, Keys, unlink(From, To, Forward), unlink(To, From,
        Backward)).

:- func unlink(digraph_key(T), digraph_key(T), edges(T)) = edges(T).

unlink(From, To, Edges) =
    set_neighbours(sparse_bitset.delete(neighbours(Edges, From), To), From, Edges).

add_assoc_list(Pairs, Graph0) = Graph :-
    add_assoc_list(Pairs, Graph0, Graph).

add_assoc_list(Edges, !Graph) :-
    assoc_list.foldl(add_edge, Edges, !Graph).

delete_assoc_list(Pairs, Graph0) = Graph :-
    delete_assoc_list(Pairs, Graph0, Graph).

delete_assoc_list(Edges, !Graph) :-
    assoc_list.foldl(delete_edge, Edges, !Graph).

search_key(digraph(_, Keys, _, _), Vertex, Key) :-
    bimap.forward_search(Keys, Vertex, Key).

lookup_key(digraph(_, Keys, _, _), Vertex) = bimap.lookup(Keys, Vertex).

lookup_key(Graph, Item, lookup_key(Graph, Item)).

lookup_vertex(digraph(_, Keys, _, _), Key) = bimap.reverse_lookup(Keys, Key).

lookup_vertex(Graph, Key, lookup_vertex(Graph, Key)).

lookup_from(Graph, Key) =
    sparse_bitset.to_set(lookup_key_set_from(Graph, Key)).

lookup_from(Graph, Key, lookup_from(Graph, Key)).

lookup_key_set_from(digraph(_, _, Forward, _), Key) = neighbours(Forward, Key).

lookup_key_set_from(Graph, Key, lookup_key_set_from(Graph, Key)).

lookup_to(Graph, Key) = sparse_bitset.to_set(lookup_key_set_to(Graph, Key)).

lookup_to(Graph, Key, lookup_to(Graph, Key)).

lookup_key_set_to(digraph(_, _, _, Backward), Key) = neighbours(Backward, Key).

lookup_key_set_to(Graph, Key, lookup_key_set_to(Graph, Key)).

is_edge(Graph, From, To) :-
    sparse_bitset.member(To, lookup_key_set_from(Graph, From)).

is_edge_rev(Graph, From, To) :-
    sparse_bitset.member(From, lookup_key_set_to(Graph, To)).

vertices(digraph(_, Keys, _, _)) =
    set.sorted_list_to_set(bimap.ordinates(Keys)).

vertices(Graph, vertices(Graph)).

is_dag(Graph) :-
    list.all_true(is_acyclic_component(Graph), strong_components(Graph)).

:- pred is_acyclic_component(digraph(T)::in, list(digraph_key(T))::in)
    is semidet.

is_acyclic_component(Graph, [Key]) :-
    not is_edge(Graph, Key, Key).

to_assoc_list(Graph) = list.map(Name, to_key_assoc_list(Graph)) :-
    Name = (func(From - To) = lookup_vertex(Graph, From) - lookup_vertex(Graph,
        To)).

to_assoc_list(Graph, digraph.to_assoc_list(Graph)).

to_key_assoc_list(Graph) =
    list.condense(list.map(edges_from(Graph), all_keys(Graph))).

to_key_assoc_list(Graph, to_key_assoc_list(Graph)).

:- func edges_from(digraph(T), digraph_key(T)) = assoc_list(digraph_key(T),
    digraph_key(T)).

edges_from(Graph, From) =
    list.map((func(To) = From - To), successors(Graph, From)).

from_assoc_list(Pairs) = Graph :-
    digraph.from_assoc_list(Pairs, Graph).

from_assoc_list(Pairs, Graph) :-
    list.foldl(add_vertex_pair, Pairs, digraph.init, Graph).

dfs(Graph, Start) = list.reverse(dfsrev(Graph, Start)).

dfs(Graph, Key, dfs(Graph, Key)).

dfs(Graph) = list.reverse(dfsrev(Graph)).

dfs(Graph, dfs(Graph)).

dfs(Graph, Start, !Visited, list.reverse(Keys)) :-
    dfsrev(Graph, Start, !Visited, Keys).

dfsrev(Graph, Start) = Keys :-
    visit(set_tree234.insert_new, Graph, Start, set_tree234.init, _, [], Keys).

dfsrev(Graph, Key, dfsrev(Graph, Key)).

dfsrev(Graph) = Keys :-
    list.foldl2(visit(set_tree234.insert_new, Graph), all_keys(Graph),
        set_tree234.init, _, [], Keys).

dfsrev(Graph, dfsrev(Graph)).

dfsrev(Graph, Start, !Visited, Keys) :-
    visit(sparse_bitset.insert_new, Graph, Start, !Visited, [], Keys).

    % Mark fails for a key that has been visited. A bit set is searched from its
    % start, so one is used only where the caller gives it.
:- pred visit(pred(digraph_key(T), S, S)::in(pred(in, in, out) is semidet),
    digraph(T)::in, digraph_key(T)::in, S::in, S::out,
    list(digraph_key(T))::in, list(digraph_key(T))::out) is det.

visit(Mark, Graph, Key, !Visited, !Finished) :-
    ( if Mark(Key, !Visited) then
        list.foldl2(visit(Mark, Graph), successors(Graph, Key), !Visited,
            !Finished),
        !:Finished = [Key | !.Finished]
    else
        true
    ).

reachable_vertices_from(Graph, Vertex, vertex_set(Graph, Keys)) :-
    Keys = dfsrev(Graph, lookup_key(Graph, Vertex)).

:- func vertex_set(digraph(T), list(digraph_key(T))) = set(T).

vertex_set(Graph, Keys) = set.list_to_set(vertices_at(Graph, Keys)).

inverse(digraph(Next, Keys, Forward, Backward)) =
    digraph(Next, Keys, Backward, Forward).

inverse(Graph0, inverse(Graph0)).

compose(GraphA, GraphB) = Graph :-
    compose(GraphA, GraphB, Graph).

compose(First, Second, Composed) :-
    Pairs = list.map(paths_through(First, Second), Shared),
    IsShared = (pred(Vertex::in) is semidet :- search_key(First, Vertex, _)),
    Shared = list.filter(IsShared, vertices_at(Second, all_keys(Second))),
    digraph.from_assoc_list(list.condense(Pairs), Composed).

:- func paths_through(digraph(T), digraph(T), T) = assoc_list(T, T).

paths_through(First, Second, Middle) = list.condense(list.map(Paths, Sources)) :-
    Sources = vertices_at(First, successors(inverse(First), lookup_key(First, Middle))),
    Targets = vertices_at(Second, successors(Second, lookup_key(Second, Middle))),
    Paths = (func(Source) = list.map((func(Target) = Source - Target), Targets)).

components(Graph) = cliques(symmetric_closure(Graph)).

components(Graph, components(Graph)).

cliques(Graph) =
    set.list_to_set(list.map(set.from_list, strong_components(Graph))).

cliques(Graph, cliques(Graph)).

    % Kosaraju's algorithm. A component comes before those that it can reach.
:- func strong_components(digraph(T)) = list(list(digraph_key(T))).

strong_components(Graph) = list.delete_all(Groups, []) :-
    Inverse = inverse(Graph),
    Collect =
        ( pred(Key::in, Group::out, Before::in, After::out) is det :-
            visit(set_tree234.insert_new, Inverse, Key, Before, After, [],
                Group)
        ),
    list.map_foldl(Collect, dfsrev(Graph), Groups, set_tree234.init, _).

reduced(Graph0) = Graph :-
    reduced(Graph0, Graph).

reduced(Graph, Reduced) :-
    reduced(Graph, Reduced, _).

reduced(Graph, Reduced, NewKeys) :-
    Cliques = list.map(set.to_sorted_list, set.to_sorted_list(cliques(Graph))),
    list.foldl2(add_clique(Graph), Cliques, digraph.init,
        Unlinked, map.init, NewKeys),
    Translate =
        ( pred(Old::in, (From - To)::out) is semidet :-
            From = map.lookup(NewKeys, fst(Old)),
            To = map.lookup(NewKeys, snd(Old)),
            From \= To
        ),
    list.filter_map(Translate, to_key_assoc_list(Graph), Edges),
    add_assoc_list(Edges, Unlinked, Reduced).

:- pred add_clique(digraph(T)::in, list(digraph_key(T))::in,
    digraph(set(T))::in, digraph(set(T))::out, map(digraph_key(T),
    digraph_key(set(T)))::in, map(digraph_key(T), digraph_key(set(T)))::out)
    is det.

add_clique(Graph, Clique, !Reduced, !NewKeys) :-
    add_vertex(vertex_set(Graph, Clique), New, !Reduced),
    !:NewKeys = list.foldl((func(Old, Map) = map.set(Map, Old, New)), Clique,
        !.NewKeys).

return_vertices_in_from_to_order(Graph, Vertices) :-
    is_dag(Graph),
    Vertices = vertices_at(Graph, dfsrev(Graph)).

tsort(Graph, Vertices) :-
    return_vertices_in_from_to_order(Graph, Vertices).

return_vertices_in_to_from_order(Graph, list.reverse(Vertices)) :-
    return_vertices_in_from_to_order(Graph, Vertices).

return_sccs_in_from_to_order(Graph) =
    list.map(vertex_set(Graph), strong_components(Graph)).

atsort(Graph) = return_sccs_in_from_to_order(Graph).

atsort(Graph, atsort(Graph)).

return_sccs_in_to_from_order(Graph) =
    list.reverse(return_sccs_in_from_to_order(Graph)).

symmetric_closure(Graph) =
    add_assoc_list(assoc_list.reverse_members(to_key_assoc_list(Graph)),
        Graph).

sc(Graph) = symmetric_closure(Graph).

sc(Graph0, sc(Graph0)).

transitive_closure(Graph) = digraph(Next, Keys, Forward, Backward) :-
    Graph = digraph(Next, Keys, Successors, Predecessors),
    Components = strong_components(Graph),
    Forward = list.foldr(close_component, Components, Successors),
    Backward = list.foldl(close_component, Components, Predecessors).

tc(Graph) = transitive_closure(Graph).

tc(Graph0, tc(Graph0)).

slow_tc(Graph, transitive_closure(Graph)).

    % Give each member of a component an edge to all that it can reach. The
    % components that it can reach must be closed already.
:- func close_component(list(digraph_key(T)), edges(T)) = edges(T).

close_component(Members, Edges) = Closed :-
    Near = sparse_bitset.union_list(list.map(neighbours(Edges), Members)),
    Far = list.map(neighbours(Edges), sparse_bitset.to_sorted_list(Near)),
    Reached = sparse_bitset.union_list([Near | Far]),
    Closed = list.foldl(set_neighbours(Reached), Members, Edges).

reflexive_transitive_closure(Graph) = Closure :-
    Loops = list.map((func(Key) = Key - Key), all_keys(Graph)),
    add_assoc_list(Loops, transitive_closure(Graph), Closure).

rtc(Graph) = reflexive_transitive_closure(Graph).

rtc(Graph0, rtc(Graph0)).

traverse(Graph, OnVertex, OnEdge, !Acc) :-
    Graph = digraph(_, Keys, _, _),
    traverse_from(Graph, OnVertex, OnEdge, map.values(bimap.forward_map(Keys)),
        !Acc).

:- pred traverse_from(digraph(T), pred(T, A, A), pred(T, T, A, A),
    list(digraph_key(T)), A, A).
:- mode traverse_from(in, in(pred(in, di, uo) is det), in(pred(in, in, di, uo)
    is det), in, di, uo) is det.
:- mode traverse_from(in, in(pred(in, in, out) is det),
    in(pred(in, in, in, out) is det), in, in, out) is det.

traverse_from(_, _, _, [], !Acc).
traverse_from(Graph, OnVertex, OnEdge, [Key | Keys], !Acc) :-
    Source = lookup_vertex(Graph, Key),
    Targets = vertices_at(Graph, successors(Graph, Key)),
    OnVertex(Source, !Acc),
    list.foldl_corresponding(OnEdge, list.duplicate(list.length(Targets),
        Source), Targets, !Acc),
    traverse_from(Graph, OnVertex, OnEdge, Keys, !Acc).
