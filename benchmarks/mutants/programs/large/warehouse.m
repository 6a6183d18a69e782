% A year in a wholesaler's warehouse. Orders, returns, stock counts and
% payments are applied to the stock and the customers' accounts; goods are
% costed first in, first out, and reordered when they run low. The report has
% sales, margins, an ABC ranking, a forecast, debts by age and picking routes.
%
% The year's events are made up by the program itself, from a fixed seed.
% Money is in cents.

:- module warehouse.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module array, assoc_list, bool, int, list, map, maybe, pair, set.
:- import_module string.

main(!IO) :-
    Catalogue = make_catalogue(120),
    Events = make_events(1200),
    list.foldl(apply_event(Catalogue), Events, open_books(Catalogue), Books),
    Invoices = list.reverse(Books ^ invoices),
    Sales = sales_by_product(Invoices),
    report_events(Events, Books, !IO),
    report_months(monthly_sales(Invoices), !IO),
    report_kinds(margins_by_kind(Catalogue, Sales), !IO),
    report_ranking(abc_ranking(Sales), !IO),
    report_stock(Catalogue, Books ^ stock, !IO),
    report_forecast(forecast(weekly_demand(Invoices)), !IO),
    report_debts(debts_by_age(Books ^ accounts, 365), !IO),
    report_picking(picking(Catalogue, Invoices), !IO),
    report_pairs(bought_together(Invoices), !IO).

%---------------------------------------------------------------------------%
% Products and customers.

:- type kind
    --->    food
    ;       tools
    ;       paint
    ;       books.

:- type shelf
    --->    shelf(
                aisle       :: int,
                bay         :: int
            ).

:- type product
    --->    product(
                kind        :: kind,
                list_price  :: int,
                grams       :: int,
                shelf       :: shelf,
                lead_days   :: int,
                low_water   :: int
            ).

:- type catalogue == map(int, product).

:- type tier
    --->    retail
    ;       trade
    ;       partner.

:- func make_catalogue(int) = catalogue.

make_catalogue(Count) = int.fold_up(add_product, 1, Count, map.init).

:- func add_product(int, catalogue) = catalogue.

add_product(Code, Catalogue) = map.det_insert(Catalogue, Code, Product) :-
    Product = product(
        kind_of_code(Code),
        150 + (Code * 373) mod 4200,
        50 + (Code * 211) mod 2500,
        shelf(Code mod 8, (Code * 7) mod 20),
        3 + Code mod 12,
        10 + Code mod 15
    ).

:- func kind_of_code(int) = kind.

kind_of_code(Code) =
    ( if Code =< 40 then
        food
    else if Code =< 75 then
        tools
    else if Code =< 100 then
        paint
    else
        books
    ).

:- func tier_of(int) = tier.

tier_of(Customer) =
    ( if Customer mod 10 = 0 then
        partner
    else if Customer mod 3 = 0 then
        trade
    else
        retail
    ).

:- func credit_limit(tier) = int.

credit_limit(retail) = 250000.
credit_limit(trade) = 400000.
credit_limit(partner) = 900000.

%---------------------------------------------------------------------------%
% Events.

:- type entry
    --->    entry(
                day         :: int,
                happening   :: happening
            ).

:- type happening
    --->    order(int, list(item))
    ;       return(int, item)
    ;       stock_count(int, int)
    ;       payment(int, int).

:- type item
    --->    item(
                code        :: int,
                quantity    :: int
            ).

:- func make_events(int) = list(entry).

make_events(Count) = Events :-
    list.map_foldl(make_event(Count), 1 .. Count, Events, 1618, _).

:- pred roll(int::in, int::out, int::in, int::out) is det.

roll(Sides, Value, Seed0, Seed) :-
    Seed = (Seed0 * 1103515245 + 12345) mod 2147483648,
    Value = (Seed / 65536) mod Sides.

:- pred make_event(int::in, int::in, entry::out, int::in, int::out) is det.

make_event(Count, Number, entry(Day, Happening), !Seed) :-
    Day = 1 + (Number - 1) * 360 / Count,
    roll(100, Chance, !Seed),
    roll(60, Customer, !Seed),
    ( if Chance < 64 then
        list.map_foldl(make_item, 0 .. Chance mod 3, Items, !Seed),
        Happening = order(Customer, Items)
    else if Chance < 69 then
        make_item(0, Item, !Seed),
        Happening = return(Customer, Item ^ quantity := 1)
    else if Chance < 74 then
        roll(120, Code, !Seed),
        Happening = stock_count(Code + 1, Chance - 70)
    else
        roll(900, Amount, !Seed),
        Happening = payment(Customer, 20000 + Amount * 100)
    ).

    % Low codes are the more popular.
:- pred make_item(int::in, item::out, int::in, int::out) is det.

make_item(Position, item(Code, Quantity), !Seed) :-
    roll(120, First, !Seed),
    roll(120, Second, !Seed),
    roll(14 - 3 * Position, Extra, !Seed),
    Code = 1 + int.min(First, Second),
    Quantity = 1 + Extra.

%---------------------------------------------------------------------------%
% The stock of one product: lots, oldest first, and what is on its way.

:- type lot
    --->    lot(
                units       :: int,
                unit_cost   :: int,
                came_on     :: int
            ).

:- type bin
    --->    bin(
                lots        :: list(lot),
                awaited     :: maybe(lot)
            ).

:- type stock == map(int, bin).

:- func opening_bin(product) = bin.

opening_bin(Product) = bin([Lot], no) :-
    Lot = lot(Product ^ low_water * 2, cost_on(Product, 0), 0).

    % Suppliers charge three fifths of the list price, and a little more
    % each quarter.
:- func cost_on(product, int) = int.

cost_on(Product, Day) = Product ^ list_price * (60 + Day / 90) / 100.

:- func on_hand(bin) = int.

on_hand(Bin) = units_in(Bin ^ lots).

:- func units_in(list(lot)) = int.

units_in([]) = 0.
units_in([Lot | Lots]) = Lot ^ units + units_in(Lots).

:- func worth(list(lot)) = int.

worth([]) = 0.
worth([Lot | Lots]) = Lot ^ units * Lot ^ unit_cost + worth(Lots).

:- pred receive(int::in, bin::in, bin::out) is det.

receive(Day, !Bin) :-
    ( if !.Bin ^ awaited = yes(Lot), Lot ^ came_on =< Day then
        !:Bin = bin(!.Bin ^ lots ++ [Lot], no)
    else
        true
    ).

    % Takes up to so many units, and says how many it got and what they cost.
:- pred take_units(int::in, int::out, int::out,
    list(lot)::in, list(lot)::out) is det.

take_units(_, 0, 0, [], []).
take_units(Wanted, Taken, Cost, [Lot | Later], Lots) :-
    Lot = lot(Units, UnitCost, Day),
    ( if Wanted < Units then
        Taken = Wanted,
        Cost = Wanted * UnitCost,
        Lots = [lot(Units - Wanted, UnitCost, Day) | Later]
    else
        take_units(Wanted - Units, MoreTaken, MoreCost, Later, Lots),
        Taken = Units + MoreTaken,
        Cost = Units * UnitCost + MoreCost
    ).

:- pred reorder(product::in, int::in, bin::in, bin::out) is det.

reorder(Product, Day, !Bin) :-
    ( if
        !.Bin ^ awaited = no,
        on_hand(!.Bin) =< Product ^ low_water
    then
        Units = whole_cases(Product ^ low_water * 3 - on_hand(!.Bin)),
        Lot = lot(Units, cost_on(Product, Day), Day + Product ^ lead_days),
        !Bin ^ awaited := yes(Lot)
    else
        true
    ).

:- func whole_cases(int) = int.

whole_cases(Units) = (Units + 11) / 12 * 12.

%---------------------------------------------------------------------------%
% Prices.

:- type line
    --->    line(
                sold        :: item,
                net         :: int,
                tax         :: int,
                cost        :: int
            ).

:- type invoice
    --->    invoice(
                customer    :: int,
                dated       :: int,
                lines       :: list(line),
                carriage    :: int
            ).

    % In hundredths.
:- func discount(tier, int) = int.

discount(Tier, Quantity) =
    int.min(18, tier_discount(Tier) + bulk_discount(Quantity)).

:- func tier_discount(tier) = int.

tier_discount(retail) = 0.
tier_discount(trade) = 6.
tier_discount(partner) = 12.

:- func bulk_discount(int) = int.

bulk_discount(Quantity) =
    ( if Quantity >= 12 then
        8
    else if Quantity >= 6 then
        3
    else
        0
    ).

:- func tax_rate(kind) = int.

tax_rate(food) = 5.
tax_rate(tools) = 20.
tax_rate(paint) = 20.
tax_rate(books) = 0.

:- func share(int, int) = int.

share(Amount, Hundredths) = (Amount * Hundredths + 50) / 100.

:- func priced(product, tier, item, int) = line.

priced(Product, Tier, Item, Cost) = line(Item, Net, Tax, Cost) :-
    Gross = Product ^ list_price * Item ^ quantity,
    Net = Gross - share(Gross, discount(Tier, Item ^ quantity)),
    Tax = share(Net, tax_rate(Product ^ kind)).

:- func carriage_for(catalogue, tier, list(line)) = int.

carriage_for(Catalogue, Tier, Lines) = Carriage :-
    Grams = list.foldl(add_weight(Catalogue), Lines, 0),
    ( if ( Tier = partner ; net_of(Lines) >= 50000 ) then
        Carriage = 0
    else if Grams =< 2000 then
        Carriage = 395
    else
        Carriage = 395 + (Grams - 1001) / 1000 * 45
    ).

:- func add_weight(catalogue, line, int) = int.

add_weight(Catalogue, Line, Grams) = Grams + Product ^ grams * Quantity :-
    Line ^ sold = item(Code, Quantity),
    map.lookup(Catalogue, Code, Product).

:- func net_of(list(line)) = int.

net_of([]) = 0.
net_of([Line | Lines]) = Line ^ net + net_of(Lines).

:- func tax_of(list(line)) = int.

tax_of([]) = 0.
tax_of([Line | Lines]) = Line ^ tax + tax_of(Lines).

:- func amount_due(invoice) = int.

amount_due(Invoice) =
    net_of(Invoice ^ lines) + tax_of(Invoice ^ lines) + Invoice ^ carriage.

%---------------------------------------------------------------------------%
% Accounts. A payment settles the oldest debts first.

:- type debt
    --->    debt(
                since       :: int,
                owed        :: int
            ).

:- type account
    --->    account(
                debts       :: list(debt),
                credit      :: int
            ).

:- type accounts == map(int, account).

:- func account_of(accounts, int) = account.

account_of(Accounts, Customer) =
    ( if map.search(Accounts, Customer, Account) then
        Account
    else
        account([], 0)
    ).

:- func balance(account) = int.

balance(Account) = list.foldl(add_debt, Account ^ debts, 0) - Account ^ credit.

:- func add_debt(debt, int) = int.

add_debt(Debt, Total) = Total + Debt ^ owed.

:- pred charge(int::in, debt::in, accounts::in, accounts::out) is det.

charge(Customer, Debt, !Accounts) :-
    account(Debts, Credit) = account_of(!.Accounts, Customer),
    map.set(Customer, settled(Debts ++ [Debt], Credit), !Accounts).

:- pred pay(int::in, int::in, accounts::in, accounts::out) is det.

pay(Customer, Amount, !Accounts) :-
    account(Debts, Credit) = account_of(!.Accounts, Customer),
    map.set(Customer, settled(Debts, Credit + Amount), !Accounts).

:- func settled(list(debt), int) = account.

settled([], Money) = account([], Money).
settled([debt(Since, Owed) | Later], Money) =
    ( if Money >= Owed then
        settled(Later, Money - Owed)
    else
        account([debt(Since, Owed - Money) | Later], 0)
    ).

:- pred is_on_hold(accounts::in, int::in, int::in) is semidet.

is_on_hold(Accounts, Customer, Day) :-
    Account = account_of(Accounts, Customer),
    (
        balance(Account) > credit_limit(tier_of(Customer))
    ;
        Account ^ debts = [Oldest | _],
        Day - Oldest ^ since > 200
    ).

%---------------------------------------------------------------------------%
% Keeping the books.

:- type losses
    --->    losses(
                refused     :: int,
                short       :: int,
                shrinkage   :: int,
                refunded    :: int
            ).

:- type books
    --->    books(
                stock       :: stock,
                accounts    :: accounts,
                invoices    :: list(invoice),
                losses      :: losses
            ).

:- func open_books(catalogue) = books.

open_books(Catalogue) = books(Stock, map.init, [], losses(0, 0, 0, 0)) :-
    Stock = map.map_values_only(opening_bin, Catalogue).

:- pred apply_event(catalogue::in, entry::in, books::in, books::out) is det.

apply_event(Catalogue, entry(Day, Happening), !Books) :-
    (
        Happening = order(Customer, Items),
        ( if is_on_hold(!.Books ^ accounts, Customer, Day) then
            !Books ^ losses ^ refused := !.Books ^ losses ^ refused + 1
        else
            fill_order(Catalogue, Day, Customer, merged(Items), !Books)
        )
    ;
        Happening = return(Customer, Item),
        take_back(Catalogue, Day, Customer, Item, !Books)
    ;
        Happening = stock_count(Code, Missing),
        correct_stock(Code, Missing, !Books)
    ;
        Happening = payment(Customer, Amount),
        pay(Customer, Amount, !.Books ^ accounts, Accounts),
        !Books ^ accounts := Accounts
    ).

    % One item for each product, in order of code.
:- func merged(list(item)) = list(item).

merged(Items) = merge_neighbours(list.sort(Items)).

:- func merge_neighbours(list(item)) = list(item).

merge_neighbours([]) = [].
merge_neighbours([Item | Items]) =
    ( if Items = [item(Code, More) | Rest], Code = Item ^ code then
        merge_neighbours([item(Code, Item ^ quantity + More) | Rest])
    else
        [Item | merge_neighbours(Items)]
    ).

:- pred fill_order(catalogue::in, int::in, int::in, list(item)::in,
    books::in, books::out) is det.

fill_order(Catalogue, Day, Customer, Items, Books0, Books) :-
    Books0 = books(Stock0, Accounts0, Invoices, Losses0),
    Tier = tier_of(Customer),
    list.map_foldl2(pick_item(Catalogue, Day, Tier), Items, Picked,
        Stock0, Stock, Losses0 ^ short, Short),
    Losses = Losses0 ^ short := Short,
    Lines = list.filter(has_goods, Picked),
    (
        Lines = [],
        Books = books(Stock, Accounts0, Invoices, Losses)
    ;
        Lines = [_ | _],
        Carriage = carriage_for(Catalogue, Tier, Lines),
        Invoice = invoice(Customer, Day, Lines, Carriage),
        charge(Customer, debt(Day, amount_due(Invoice)), Accounts0, Accounts),
        Books = books(Stock, Accounts, [Invoice | Invoices], Losses)
    ).

:- pred has_goods(line::in) is semidet.

has_goods(Line) :-
    Line ^ sold ^ quantity > 0.

:- pred pick_item(catalogue::in, int::in, tier::in, item::in, line::out,
    stock::in, stock::out, int::in, int::out) is det.

pick_item(Catalogue, Day, Tier, item(Code, Wanted), Line, !Stock, !Short) :-
    map.lookup(Catalogue, Code, Product),
    some [!Bin] (
        map.lookup(!.Stock, Code, !:Bin),
        receive(Day, !Bin),
        take_units(Wanted, Taken, Cost, !.Bin ^ lots, Lots),
        !Bin ^ lots := Lots,
        reorder(Product, Day, !Bin),
        map.det_update(Code, !.Bin, !Stock)
    ),
    !:Short = !.Short + Wanted - Taken,
    Line = priced(Product, Tier, item(Code, Taken), Cost).

    % Food cannot be sold again. Anything else goes to the front of its bin.
:- pred take_back(catalogue::in, int::in, int::in, item::in,
    books::in, books::out) is det.

take_back(Catalogue, Day, Customer, Item, !Books) :-
    map.lookup(Catalogue, Item ^ code, Product),
    Refund = refund_for(priced(Product, tier_of(Customer), Item, 0)),
    pay(Customer, Refund, !.Books ^ accounts, Accounts),
    !Books ^ accounts := Accounts,
    !Books ^ losses ^ refunded := !.Books ^ losses ^ refunded + Refund,
    ( if Product ^ kind = food then
        true
    else
        map.lookup(!.Books ^ stock, Item ^ code, Bin),
        Lot = lot(Item ^ quantity, cost_on(Product, Day), Day),
        Restocked = Bin ^ lots := [Lot | Bin ^ lots],
        !Books ^ stock := map.set(!.Books ^ stock, Item ^ code, Restocked)
    ).

:- func refund_for(line) = int.

refund_for(Line) = Line ^ net + Line ^ tax - share(Line ^ net, 10).

:- pred correct_stock(int::in, int::in, books::in, books::out) is det.

correct_stock(Code, Missing, !Books) :-
    ( if Missing > 0 then
        map.lookup(!.Books ^ stock, Code, Bin),
        take_units(Missing, _, Cost, Bin ^ lots, Lots),
        !Books ^ stock := map.set(!.Books ^ stock, Code, Bin ^ lots := Lots),
        !Books ^ losses ^ shrinkage := !.Books ^ losses ^ shrinkage + Cost
    else
        true
    ).

%---------------------------------------------------------------------------%
% Sales.

:- type sales
    --->    sales(
                volume      :: int,
                revenue     :: int,
                outlay      :: int
            ).

:- func combined(sales, sales) = sales.

combined(sales(VolumeA, RevenueA, OutlayA), sales(VolumeB, RevenueB, OutlayB))
    = sales(VolumeA + VolumeB, RevenueA + RevenueB, OutlayA + OutlayB).

:- pred add_sales(Key::in, sales::in,
    map(Key, sales)::in, map(Key, sales)::out) is det.

add_sales(Key, Sales, !Totals) :-
    ( if map.search(!.Totals, Key, Earlier) then
        map.det_update(Key, combined(Earlier, Sales), !Totals)
    else
        map.det_insert(Key, Sales, !Totals)
    ).

:- func sales_of(line) = sales.

sales_of(Line) = sales(Line ^ sold ^ quantity, Line ^ net, Line ^ cost).

:- func margin(sales) = int.

margin(Sales) = percent(Sales ^ revenue - Sales ^ outlay, Sales ^ revenue).

:- func percent(int, int) = int.

percent(Part, Whole) = ( if Whole = 0 then 0 else Part * 100 / Whole ).

:- func sales_by_product(list(invoice)) = map(int, sales).

sales_by_product(Invoices) = Totals :-
    Lines = list.condense(list.map(lines_of, Invoices)),
    list.foldl(add_line, Lines, map.init, Totals).

:- func lines_of(invoice) = list(line).

lines_of(Invoice) = Invoice ^ lines.

:- pred add_line(line::in, map(int, sales)::in, map(int, sales)::out) is det.

add_line(Line, !Totals) :-
    add_sales(Line ^ sold ^ code, sales_of(Line), !Totals).

:- func monthly_sales(list(invoice)) = map(int, sales).

monthly_sales(Invoices) = Months :-
    list.foldl(add_invoice, Invoices, map.init, Months).

:- pred add_invoice(invoice::in, map(int, sales)::in, map(int, sales)::out)
    is det.

add_invoice(Invoice, !Months) :-
    Each = list.map(sales_of, Invoice ^ lines),
    Total = list.foldl(combined, Each, sales(0, 0, 0)),
    add_sales(month_of(Invoice ^ dated), Total, !Months).

:- func month_of(int) = int.

month_of(Day) = (Day - 1) / 30 + 1.

:- func margins_by_kind(catalogue, map(int, sales)) = map(kind, sales).

margins_by_kind(Catalogue, Sales) = Kinds :-
    map.foldl(add_to_kind(Catalogue), Sales, map.init, Kinds).

:- pred add_to_kind(catalogue::in, int::in, sales::in,
    map(kind, sales)::in, map(kind, sales)::out) is det.

add_to_kind(Catalogue, Code, Sales, !Kinds) :-
    add_sales(map.lookup(Catalogue, Code) ^ kind, Sales, !Kinds).

%---------------------------------------------------------------------------%
% The ABC ranking: class A makes the first 70% of revenue, and B the next 20%.

:- type class
    --->    class_a
    ;       class_b
    ;       class_c.

:- func abc_ranking(map(int, sales)) = map(class, list(int)).

abc_ranking(Sales) = Classes :-
    Ranked = list.reverse(list.sort(map.foldl(add_earner, Sales, []))),
    Total = list.foldl(int.plus, assoc_list.keys(Ranked), 0),
    list.foldl2(classify(Total), Ranked, 0, _, map.init, Classes).

:- func add_earner(int, sales, assoc_list(int, int)) = assoc_list(int, int).

add_earner(Code, Sales, Earners) = [Sales ^ revenue - Code | Earners].

:- pred classify(int::in, pair(int, int)::in, int::in, int::out,
    map(class, list(int))::in, map(class, list(int))::out) is det.

classify(Total, Revenue - Code, Before, Before + Revenue, !Classes) :-
    Class = class_at(percent(Before, Total)),
    ( if map.search(!.Classes, Class, Codes) then
        map.det_update(Class, Codes ++ [Code], !Classes)
    else
        map.det_insert(Class, [Code], !Classes)
    ).

:- func class_at(int) = class.

class_at(Share) =
    ( if Share < 70 then
        class_a
    else if Share < 90 then
        class_b
    else
        class_c
    ).

%---------------------------------------------------------------------------%
% A forecast of weekly demand, by smoothing its level and its trend.
% Both are kept in hundredths of a unit.

:- type outlook
    --->    outlook(
                level       :: int,
                trend       :: int,
                error       :: int,
                weeks       :: int
            ).

:- func weekly_demand(list(invoice)) = array(int).

weekly_demand(Invoices) = Weeks :-
    list.foldl(add_demand, Invoices, array.init(52, 0), Weeks).

:- pred add_demand(invoice::in, array(int)::array_di, array(int)::array_uo)
    is det.

add_demand(Invoice, !Weeks) :-
    Week = (Invoice ^ dated - 1) / 7,
    Units = list.foldl(add_quantity, Invoice ^ lines, 0),
    array.set(Week, array.lookup(!.Weeks, Week) + Units, !Weeks).

:- func add_quantity(line, int) = int.

add_quantity(Line, Units) = Units + Line ^ sold ^ quantity.

:- func forecast(array(int)) = outlook.

forecast(Weeks) = array.foldl(smooth, Weeks, Start) :-
    Start = outlook(array.lookup(Weeks, 0) * 100, 0, 0, 0).

:- func smooth(int, outlook) = outlook.

smooth(Demand, outlook(Level0, Trend0, Error0, Weeks)) = Outlook :-
    Expected = Level0 + Trend0,
    Level = blend(30, Demand * 100, Expected),
    Trend = blend(10, Level - Level0, Trend0),
    Error = Error0 + int.abs(Demand * 100 - Expected),
    Outlook = outlook(Level, Trend, Error, Weeks + 1).

:- func blend(int, int, int) = int.

blend(Weight, New, Old) = (Weight * New + (100 - Weight) * Old) / 100.

%---------------------------------------------------------------------------%
% Debts by age.

:- type age
    --->    current
    ;       over_a_month
    ;       over_a_quarter.

:- func debts_by_age(accounts, int) = map(age, int).

debts_by_age(Accounts, Today) = Ages :-
    map.foldl_values(age_account(Today), Accounts, map.init, Ages).

:- pred age_account(int::in, account::in,
    map(age, int)::in, map(age, int)::out) is det.

age_account(Today, Account, !Ages) :-
    list.foldl(age_debt(Today), Account ^ debts, !Ages).

:- pred age_debt(int::in, debt::in, map(age, int)::in, map(age, int)::out)
    is det.

age_debt(Today, debt(Since, Owed), !Ages) :-
    Days = Today - Since,
    add_to(age_of(Days), Owed + interest(Owed, Days), !Ages).

:- func age_of(int) = age.

age_of(Days) =
    ( if Days > 90 then
        over_a_quarter
    else if Days > 30 then
        over_a_month
    else
        current
    ).

    % One per cent for each whole month after the first.
:- func interest(int, int) = int.

interest(Owed, Days) = share(Owed, int.max(0, Days / 30 - 1)).

:- pred add_to(Key::in, int::in, map(Key, int)::in, map(Key, int)::out) is det.

add_to(Key, Amount, !Totals) :-
    ( if map.search(!.Totals, Key, Earlier) then
        map.det_update(Key, Earlier + Amount, !Totals)
    else
        map.det_insert(Key, Amount, !Totals)
    ).

%---------------------------------------------------------------------------%
% Picking. A picker starts and ends at the front of aisle 0, and can change
% aisles at the front or at the back. Bays are a metre apart, aisles three.

:- type picking
    --->    picking(
                metres      :: int,
                longest     :: int,
                parcels     :: int,
                stops       :: map(int, int)
            ).

:- func picking(catalogue, list(invoice)) = picking.

picking(Catalogue, Invoices) =
    list.foldl(pick_invoice(Catalogue), Invoices, picking(0, 0, 0, map.init)).

:- func pick_invoice(catalogue, invoice, picking) = picking.

pick_invoice(Catalogue, Invoice, Before) = After :-
    Before = picking(Metres, Longest, Parcels, Stops0),
    Shelves = list.sort(list.map(shelf_of(Catalogue), Invoice ^ lines)),
    Walk = route_length(shelf(0, 0), Shelves),
    Grams = list.foldl(add_weight(Catalogue), Invoice ^ lines, 0),
    list.foldl(count_stop, Shelves, Stops0, Stops),
    After = picking(Metres + Walk, int.max(Longest, Walk),
        Parcels + parcels_for(Grams), Stops).

:- func shelf_of(catalogue, line) = shelf.

shelf_of(Catalogue, Line) = map.lookup(Catalogue, Line ^ sold ^ code) ^ shelf.

:- func route_length(shelf, list(shelf)) = int.

route_length(Here, []) = distance(Here, shelf(0, 0)).
route_length(Here, [Next | Later]) =
    distance(Here, Next) + route_length(Next, Later).

:- func distance(shelf, shelf) = int.

distance(shelf(AisleA, BayA), shelf(AisleB, BayB)) = Metres :-
    ( if AisleA = AisleB then
        Metres = int.abs(BayA - BayB)
    else
        ByFront = BayA + BayB,
        ByBack = 40 - ByFront,
        Metres = 3 * int.abs(AisleA - AisleB) + int.min(ByFront, ByBack)
    ).

:- func parcels_for(int) = int.

parcels_for(Grams) = (Grams + 14999) / 15000.

:- pred count_stop(shelf::in, map(int, int)::in, map(int, int)::out) is det.

count_stop(Shelf, !Stops) :-
    add_to(Shelf ^ aisle, 1, !Stops).

%---------------------------------------------------------------------------%
% Products that are bought together.

:- func bought_together(list(invoice)) = assoc_list(int, pair(int, int)).

bought_together(Invoices) = list.take_upto(5, Ranked) :-
    list.foldl(count_pairs, Invoices, map.init, Counts),
    Often = list.filter_map(if_often, map.to_assoc_list(Counts)),
    Ranked = list.reverse(list.sort(Often)).

:- pred count_pairs(invoice::in,
    map(pair(int, int), int)::in, map(pair(int, int), int)::out) is det.

count_pairs(Invoice, !Counts) :-
    Codes = list.map(code_of, Invoice ^ lines),
    list.foldl(count_pair, pairs_of(Codes), !Counts).

:- func code_of(line) = int.

code_of(Line) = Line ^ sold ^ code.

:- func pairs_of(list(int)) = list(pair(int, int)).

pairs_of([]) = [].
pairs_of([Code | Codes]) = list.map(pair(Code), Codes) ++ pairs_of(Codes).

:- pred count_pair(pair(int, int)::in,
    map(pair(int, int), int)::in, map(pair(int, int), int)::out) is det.

count_pair(Pair, !Counts) :-
    add_to(Pair, 1, !Counts).

:- func if_often(pair(pair(int, int), int)) = pair(int, pair(int, int))
    is semidet.

if_often(Pair - Count) = Count - Pair :-
    Count >= 2.

%---------------------------------------------------------------------------%
% The report.

:- func money(int) = string.

money(Cents) =
    ( if Cents < 0 then
        "-" ++ money(0 - Cents)
    else
        with_commas(Cents / 100) ++ string.format(".%02d", [i(Cents mod 100)])
    ).

:- func with_commas(int) = string.

with_commas(N) =
    ( if N < 1000 then
        string.from_int(N)
    else
        with_commas(N / 1000) ++ string.format(",%03d", [i(N mod 1000)])
    ).

:- pred heading(string::in, io::di, io::uo) is det.

heading(Title, !IO) :-
    io.format("\n== %s ==\n", [s(Title)], !IO).

:- pred figure(string::in, string::in, io::di, io::uo) is det.

figure(Label, Value, !IO) :-
    io.format("%-22s %14s\n", [s(Label), s(Value)], !IO).

:- pred report_events(list(entry)::in, books::in, io::di, io::uo) is det.

report_events(Events, Books, !IO) :-
    heading("The year", !IO),
    list.foldl(count_event, Events, map.init, Counts),
    map.foldl(report_count, Counts, !IO),
    Books ^ losses = losses(Refused, Short, Shrinkage, Refunded),
    figure("invoices", with_commas(list.length(Books ^ invoices)), !IO),
    figure("orders refused", with_commas(Refused), !IO),
    figure("units short", with_commas(Short), !IO),
    figure("stock gone missing", money(Shrinkage), !IO),
    figure("refunds", money(Refunded), !IO).

:- pred count_event(entry::in, map(string, int)::in, map(string, int)::out)
    is det.

count_event(Event, !Counts) :-
    add_to(name_of(Event ^ happening), 1, !Counts).

:- func name_of(happening) = string.

name_of(order(_, _)) = "orders".
name_of(return(_, _)) = "returns".
name_of(stock_count(_, _)) = "stock counts".
name_of(payment(_, _)) = "payments".

:- pred report_count(string::in, int::in, io::di, io::uo) is det.

report_count(Name, Count, !IO) :-
    figure(Name, with_commas(Count), !IO).

:- pred report_months(map(int, sales)::in, io::di, io::uo) is det.

report_months(Months, !IO) :-
    heading("Months", !IO),
    map.foldl2(report_month, Months, 0, Total, !IO),
    figure("revenue", money(Total), !IO).

:- pred report_month(int::in, sales::in, int::in, int::out, io::di, io::uo)
    is det.

report_month(Month, Sales, !Total, !IO) :-
    !:Total = !.Total + Sales ^ revenue,
    io.format("%2d %6d units %12s %3d%% %14s\n",
        [i(Month), i(Sales ^ volume), s(money(Sales ^ revenue)),
        i(margin(Sales)), s(money(!.Total))], !IO).

:- pred report_kinds(map(kind, sales)::in, io::di, io::uo) is det.

report_kinds(Kinds, !IO) :-
    heading("Kinds of goods", !IO),
    map.foldl(report_kind, Kinds, !IO).

:- pred report_kind(kind::in, sales::in, io::di, io::uo) is det.

report_kind(Kind, Sales, !IO) :-
    io.format("%-6s %12s at a margin of %d%%\n",
        [s(string.string(Kind)), s(money(Sales ^ revenue)), i(margin(Sales))],
        !IO).

:- pred report_ranking(map(class, list(int))::in, io::di, io::uo) is det.

report_ranking(Classes, !IO) :-
    heading("Ranking", !IO),
    map.foldl(report_class, Classes, !IO).

:- pred report_class(class::in, list(int)::in, io::di, io::uo) is det.

report_class(Class, Codes, !IO) :-
    Best = list.map(string.from_int, list.take_upto(6, Codes)),
    io.format("%s: %d products, led by %s\n",
        [s(string.string(Class)), i(list.length(Codes)),
        s(string.join_list(", ", Best))], !IO).

:- pred report_stock(catalogue::in, stock::in, io::di, io::uo) is det.

report_stock(Catalogue, Stock, !IO) :-
    heading("Stock", !IO),
    map.foldl3(value_bin, Stock, 0, Worth, 0, Ordered, set.init, Stale),
    figure("on the shelves", money(Worth), !IO),
    figure("on order", money(Ordered), !IO),
    figure("stale products", with_commas(set.count(Stale)), !IO),
    map.foldl(report_if_low(Catalogue), Stock, !IO).

:- pred value_bin(int::in, bin::in, int::in, int::out, int::in, int::out,
    set(int)::in, set(int)::out) is det.

value_bin(Code, Bin, !Worth, !Ordered, !Stale) :-
    !:Worth = !.Worth + worth(Bin ^ lots),
    (
        Bin ^ awaited = yes(Lot),
        !:Ordered = !.Ordered + worth([Lot])
    ;
        Bin ^ awaited = no
    ),
    ( if Bin ^ lots = [Oldest | _], Oldest ^ came_on < 180 then
        set.insert(Code, !Stale)
    else
        true
    ).

:- pred report_if_low(catalogue::in, int::in, bin::in, io::di, io::uo) is det.

report_if_low(Catalogue, Code, Bin, !IO) :-
    Units = on_hand(Bin),
    ( if Units * 2 < map.lookup(Catalogue, Code) ^ low_water then
        io.format("product %d is down to %d\n", [i(Code), i(Units)], !IO)
    else
        true
    ).

:- pred report_forecast(outlook::in, io::di, io::uo) is det.

report_forecast(Outlook, !IO) :-
    heading("Forecast, in units", !IO),
    int.fold_up(report_week(Outlook), 1, 3, !IO),
    Error = Outlook ^ error / int.max(1, Outlook ^ weeks),
    figure("usual error", money(Error), !IO).

:- pred report_week(outlook::in, int::in, io::di, io::uo) is det.

report_week(Outlook, Ahead, !IO) :-
    Units = Outlook ^ level + Ahead * Outlook ^ trend,
    figure("week " ++ string.from_int(Ahead), money(Units), !IO).

:- pred report_debts(map(age, int)::in, io::di, io::uo) is det.

report_debts(Ages, !IO) :-
    heading("Debts, with interest", !IO),
    map.foldl(report_age, Ages, !IO).

:- pred report_age(age::in, int::in, io::di, io::uo) is det.

report_age(Age, Owed, !IO) :-
    figure(string.replace_all(string.string(Age), "_", " "), money(Owed), !IO).

:- pred report_picking(picking::in, io::di, io::uo) is det.

report_picking(picking(Metres, Longest, Parcels, Stops), !IO) :-
    heading("Picking", !IO),
    figure("metres walked", with_commas(Metres), !IO),
    figure("longest route", with_commas(Longest), !IO),
    figure("parcels", with_commas(Parcels), !IO),
    map.foldl(report_aisle, Stops, !IO).

:- pred report_aisle(int::in, int::in, io::di, io::uo) is det.

report_aisle(Aisle, Stops, !IO) :-
    figure("stops in aisle " ++ string.from_int(Aisle), with_commas(Stops), !IO).

:- pred report_pairs(assoc_list(int, pair(int, int))::in, io::di, io::uo)
    is det.

report_pairs(Pairs, !IO) :-
    heading("Bought together", !IO),
    list.foldl(report_pair, Pairs, !IO).

:- pred report_pair(pair(int, pair(int, int))::in, io::di, io::uo) is det.

report_pair(Count - (First - Second), !IO) :-
    io.format("%d and %d: %d times\n", [i(First), i(Second), i(Count)], !IO).
