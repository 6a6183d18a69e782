% The constructors that `io.write' shows for the common containers.

:- module container_shapes.
:- interface.

:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.

:- import_module cord.
:- import_module list.
:- import_module map.
:- import_module pair.
:- import_module queue.
:- import_module set.

main(!IO) :-
    io.write_line(set.from_list([2, 1, 2]), !IO),
    io.write_line(map.from_assoc_list([1 - "a", 2 - "b", 3 - "c"]) : map(int,
        string), !IO),
    io.write_line(map.from_assoc_list([1 - "a", 2 - "b", 3 - "c",
        4 - "d"]) : map(int, string), !IO),
    io.write_line(cord.snoc(cord.from_list([1, 2]), 3), !IO),
    io.write_line(queue.put(queue.from_list([1]), 2), !IO).
