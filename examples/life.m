% In the Game of Life a glider should keep its five cells, but this one loses some.
% Click a cell that is wrong.
:- module life.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module char, int, list, string.

:- type board == list(list(char)).

:- func glider = board.

glider = map(to_char_list, [
    "......",
    "..#...",
    "...#..",
    ".###..",
    "......"]).

:- pred step(board::in, board::out) is det.

step(Board0, Board) :-
    Board = map(next_row(Board0), 0 .. length(Board0) - 1).

:- func next_row(board, int) = list(char).

next_row(Board, Y) = map(next_cell(Board, Y), 0 .. length(det_head(Board)) - 1).

:- func next_cell(board, int, int) = char.

next_cell(Board, Y, X) = fate(cell(Board, Y, X), neighbours(Board, Y, X)).

    % A dead cell with three neighbours is born. A live one with two or three survives.
:- func fate(char, int) = char.

fate(Cell, Neighbours) = Next :-
    ( if Cell = ('#') then
        Next = ( if Neighbours = 2 then '#' else '.' )
    else
        Next = ( if Neighbours = 3 then '#' else '.' )
    ).

:- func neighbours(board, int, int) = int.

neighbours(Board, Y, X) = length(filter(IsAlive, Around)) :-
    Around = [{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}],
    IsAlive = (pred({DY, DX}::in) is semidet :- cell(Board, Y + DY, X + DX) = ('#')).

:- func cell(board, int, int) = char.

cell(Board, Y, X) =
    ( if index0(Board, Y, Row), index0(Row, X, Cell) then Cell else '.' ).

main(!IO) :-
    step(glider, Board),
    io.write_string(join_list("\n", map(from_char_list, Board)) ++ "\n", !IO).
