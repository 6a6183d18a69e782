% Which library this is.

:- module library.
:- interface.

    % The version of the library, and the architecture that it runs on.
:- pred version(string::out, string::out) is det.

    % The version of mdd.
:- func mercury_version = string.
:- func package_version = string.

    % The kind of processor and the operating system.
:- func architecture = string.

    % Whether the manual of Mercury's library describes a module.
:- type doc_or_undoc
    --->    doc
    ;       undoc.

    % The modules of Mercury's own library, some of which mdd's does without.
:- pred mercury_std_library_module(string::in) is semidet.
:- pred stdlib_module_doc_undoc(string, doc_or_undoc).
:- mode stdlib_module_doc_undoc(in, out) is semidet.
:- mode stdlib_module_doc_undoc(out, out) is multi.

:- implementation.

:- import_module list.

:- pragma external_func(mercury_version/0).
:- pragma external_func(package_version/0).
:- pragma external_func(architecture/0).

version(mercury_version, architecture).

mercury_std_library_module(Name) :-
    stdlib_module_doc_undoc(Name, _).

:- pragma promise_equivalent_clauses(pred(stdlib_module_doc_undoc/2)).
stdlib_module_doc_undoc(Name::in, Kind::out) :-
    ( if list.member(Name, documented) then Kind = doc
    else list.member(Name, ["mer_std" | undocumented]), Kind = undoc
    ).
stdlib_module_doc_undoc(Name::out, Kind::out) :-
    ( Kind = doc, list.member(Name, documented)
    ; Kind = undoc, ( Name = "mer_std" ; list.member(Name, undocumented) )
    ).

:- func documented = list(string).
documented = [
    "array", "array2d", "assoc_list", "bag", "benchmarking", "bimap", "bit_buffer",
    "bit_buffer.read", "bit_buffer.write", "bitmap", "bool", "bt_array", "builtin", "calendar",
    "char", "construct", "cord", "counter", "deconstruct", "diet", "digraph", "dir",
    "edit_distance", "edit_seq", "enum", "eqvclass", "exception", "fat_sparse_bitset",
    "fatter_sparse_bitset", "float", "gc", "getopt", "getopt_io", "hash_table", "injection", "int",
    "int16", "int32", "int64", "int8", "integer", "io.call_system", "io.environment", "io.file",
    "io", "kv_list", "lazy", "library", "list", "map", "math", "maybe", "mercury_term_lexer",
    "mercury_term_parser", "multi_map", "one_or_more", "one_or_more_map", "ops", "pair",
    "parsing_utils", "pprint", "pqueue", "pretty_printer", "prolog", "psqueue", "queue", "ra_list",
    "random", "random.sfc16", "random.sfc32", "random.sfc64", "random.system_rng", "ranges",
    "rational", "rbtree", "require", "rtree", "set", "set_bbbtree", "set_ctree234", "set_ordlist",
    "set_tree234", "set_unordlist", "solutions", "sparse_bitset", "stack", "std_util", "store",
    "stream", "stream.string_writer", "string.builder", "string", "table_statistics", "term",
    "term_context", "term_conversion", "term_int", "term_io", "term_subst", "term_to_xml",
    "term_unify", "term_vars", "thread.barrier", "thread.channel", "thread.closeable_channel",
    "thread.future", "thread", "thread.mvar", "thread.semaphore", "time", "tree234", "tree_bitset",
    "type_desc", "uint", "uint16", "uint32", "uint64", "uint8", "unit", "univ", "varset",
    "version_array", "version_array2d", "version_bitmap", "version_hash_table", "version_store"
].

:- func undocumented = list(string).
undocumented = [
    "backjump", "io.error_util", "io.primitives_read", "io.primitives_write", "io.stream_db",
    "io.stream_ops", "io.text_read", "mutvar", "par_builtin", "private_builtin",
    "profiling_builtin", "region_builtin", "robdd", "rtti_implementation", "stm_builtin",
    "string.format", "string.parse_runtime", "string.parse_util", "string.to_string",
    "table_builtin", "term_size_prof_builtin", "test_bitset"
].
