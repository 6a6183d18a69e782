% Measures drawings whose figures are of several types, through a type class.

:- module shapes.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module float, int, list, math, string.

:- type point ---> point(x :: float, y :: float).
:- type box ---> box(low :: point, high :: point).

:- typeclass figure(T) where [
    func area(T) = float,
    func outline(T) = float,
    func bounds(T) = box,
    func moved(point, T) = T
].

:- type circle ---> circle(point, float).
:- type polygon ---> polygon(list(point)).
:- type any_figure ---> some [T] any_figure(T) => figure(T).
:- type group ---> group(list(any_figure)).

:- instance figure(circle) where [
    area(circle(_, Radius)) = math.pi * Radius * Radius,
    outline(circle(_, Radius)) = 2.0 * math.pi * Radius,
    bounds(circle(point(X, Y), Radius)) =
        box(point(X - Radius, Y - Radius), point(X + Radius, Y + Radius)),
    moved(By, circle(Centre, Radius)) = circle(shift(By, Centre), Radius)
].

:- instance figure(polygon) where [
    area(polygon(Corners)) = abs(around(cross, Corners)) / 2.0,
    outline(polygon(Corners)) = around(distance, Corners),
    bounds(polygon(Corners)) = enclosing(list.map((func(P) = box(P, P)), Corners)),
    moved(By, polygon(Corners)) = polygon(list.map(shift(By), Corners))
].

:- instance figure(group) where [
    area(group(Figures)) = total((func(any_figure(F)) = area(F)), Figures),
    outline(group(Figures)) = total((func(any_figure(F)) = outline(F)), Figures),
    bounds(group(Figures)) = enclosing(list.map((func(any_figure(F)) = bounds(F)), Figures)),
    moved(By, group(Figures)) =
        group(list.map((func(any_figure(F)) = 'new any_figure'(moved(By, F))), Figures))
].

main(!IO) :-
    Wheel = circle(point(1.0, 0.5), 0.5),
    Cart = group(['new any_figure'(Wheel), 'new any_figure'(moved(point(3.0, 0.0), Wheel)),
        'new any_figure'(moved(point(0.0, 1.0), rectangle(5.0, 2.0)))]),
    describe("nut", regular(6, 2.0), !IO),
    describe("cart", Cart, !IO),
    describe("train", group(row(3, 6.5, Cart)), !IO).

:- func rectangle(float, float) = polygon.
rectangle(Width, Height) =
    polygon([point(0.0, 0.0), point(Width, 0.0), point(Width, Height), point(0.0, Height)]).

:- func regular(int, float) = polygon.
regular(Sides, Radius) = polygon(list.map(Corner, 1 .. Sides)) :-
    Corner = (func(Index) = point(Radius * cos(Angle), Radius * sin(Angle)) :-
        Angle = 2.0 * math.pi * float(Index) / float(Sides)).

:- func row(int, float, T) = list(any_figure) <= figure(T).
row(Count, Step, Figure) =
    ( if Count =< 0 then
        []
    else
        ['new any_figure'(Figure) | row(Count - 1, Step, moved(point(Step, 0.25), Figure))]
    ).

:- func shift(point, point) = point.
shift(By, Point) = point(Point ^ x + By ^ x, Point ^ y + By ^ y).

:- func cross(point, point) = float.
cross(point(X1, Y1), point(X2, Y2)) = X1 * Y2 - X2 * Y1.

:- func distance(point, point) = float.
distance(point(X1, Y1), point(X2, Y2)) = sqrt(square(X2 - X1) + square(Y2 - Y1)).

:- func square(float) = float.
square(X) = X * X.

:- func around(func(point, point) = float, list(point)) = float.
around(_, []) = 0.0.
around(Measure, [First | Rest]) = along(Measure, First, Rest ++ [First]).

:- func along(func(point, point) = float, point, list(point)) = float.
along(_, _, []) = 0.0.
along(Measure, From, [To | Rest]) = Measure(From, To) + along(Measure, To, Rest).

:- func total(func(T) = float, list(T)) = float.
total(_, []) = 0.0.
total(Measure, [Item | Items]) = Measure(Item) + total(Measure, Items).

:- func enclosing(list(box)) = box.
enclosing([]) = box(point(0.0, 0.0), point(0.0, 0.0)).
enclosing([Box | Boxes]) = list.foldl(join, Boxes, Box).

:- func join(box, box) = box.
join(box(LowA, HighA), box(LowB, HighB)) = box(Low, High) :-
    Low = point(min(LowA ^ x, LowB ^ x), min(LowA ^ y, LowB ^ y)),
    High = point(max(HighA ^ x, HighB ^ x), max(HighA ^ y, HighB ^ y)).

:- pred describe(string::in, T::in, io::di, io::uo) is det <= figure(T).
describe(Name, Figure, !IO) :-
    box(Low, High) = bounds(Figure),
    Width = High ^ x - Low ^ x,
    Height = High ^ y - Low ^ y,
    io.format("%s: area %.3f, outline %.3f\n", [s(Name), f(area(Figure)), f(outline(Figure))], !IO),
    io.format("  %.2f by %.2f, %.1f%% full\n",
        [f(Width), f(Height), f(100.0 * area(Figure) / (Width * Height))], !IO).
