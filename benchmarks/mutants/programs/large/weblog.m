% Analyses two days of a web server's log: it parses each line, tells people
% from robots, joins requests into visits, and reports traffic, speed, errors,
% a shop's funnel, abusive clients and what a cache would have saved.
%
% The log is made up by the program itself, from a fixed seed.

:- module weblog.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module assoc_list, bool, char, int, list, map, maybe, pair, set.
:- import_module string.

main(!IO) :-
    Lines = make_log(1500),
    parse_log(Lines, Requests, Rejects),
    list.filter(is_from_robot, Requests, Robots, People),
    report_parsing(Lines, Requests, Rejects, !IO),
    report_traffic(traffic(People), !IO),
    report_sections(sections(People), !IO),
    report_speed(speeds(People), !IO),
    Visits = visits(People),
    report_visits(Visits, !IO),
    report_funnel(funnel(Visits), !IO),
    report_robots(robots(Robots), !IO),
    report_outages(outages(Requests), !IO),
    report_offenders(offenders(Requests), !IO),
    report_cache(simulate_cache(Requests), !IO).

%---------------------------------------------------------------------------%
% Requests.

:- type request
    --->    request(
                client      :: address,
                second      :: int,
                method      :: method,
                target      :: target,
                status      :: int,
                bytes       :: int,
                millis      :: int,
                agent       :: agent
            ).

:- type address
    --->    address(int, int, int, int).

:- type method
    --->    get
    ;       head
    ;       post.

:- type target
    --->    target(
                segments    :: list(string),
                query       :: assoc_list(string, string)
            ).

:- type agent
    --->    browser(string, int)
    ;       robot(string).

:- type status_class
    --->    success
    ;       redirection
    ;       client_error
    ;       server_error.

:- func class_of(int) = status_class.

class_of(Status) =
    ( if Status < 300 then
        success
    else if Status < 400 then
        redirection
    else if Status < 500 then
        client_error
    else
        server_error
    ).

:- pred is_from_robot(request::in) is semidet.

is_from_robot(Request) :-
    Request ^ agent = robot(_).

:- func path_of(target) = string.

path_of(Target) = "/" ++ string.join_list("/", Target ^ segments).

:- func section_of(target) = string.

section_of(Target) = Section :-
    (
        Target ^ segments = [],
        Section = "home"
    ;
        Target ^ segments = [Section | _]
    ).

:- pred is_asset(target::in) is semidet.

is_asset(Target) :-
    list.last(Target ^ segments, File),
    ( string.suffix(File, ".css")
    ; string.suffix(File, ".png")
    ).

:- func address_text(address) = string.

address_text(address(A, B, C, D)) =
    string.format("%d.%d.%d.%d", [i(A), i(B), i(C), i(D)]).

:- func clock_text(int) = string.

clock_text(Second) = Text :-
    Day = Second / 86400 + 1,
    Hour = hour_of(Second),
    Minute = Second mod 3600 / 60,
    Text = string.format("%d:%02d:%02d:%02d",
        [i(Day), i(Hour), i(Minute), i(Second mod 60)]).

:- func hour_of(int) = int.

hour_of(Second) = Second mod 86400 / 3600.

%---------------------------------------------------------------------------%
% Making up a log.

:- type writer
    --->    writer(
                seed        :: int,
                now         :: int,
                regular     :: int
            ).

:- func make_log(int) = list(string).

make_log(Count) = Lines :-
    list.map_foldl(make_line, 1 .. Count, Lines, writer(2718, 0, 1), _).

:- pred roll(int::in, int::out, writer::in, writer::out) is det.

roll(Sides, Value, !Writer) :-
    Seed = (!.Writer ^ seed * 1103515245 + 12345) mod 2147483648,
    !Writer ^ seed := Seed,
    Value = (Seed / 65536) mod Sides.

:- pred make_line(int::in, string::out, writer::in, writer::out) is det.

make_line(Number, Line, !Writer) :-
    pick_client(Client, !Writer),
    roll(200, Pause, !Writer),
    Now = !.Writer ^ now + Pause,
    !Writer ^ now := Now,
    roll(100, Page, !Writer),
    roll(1000, Luck, !Writer),
    Fields = [
        address_text(address(10, Client mod 3, Client / 3, 7)),
        clock_text(Now),
        made_up_method(Page),
        made_up_target(Page, Luck),
        string.from_int(made_up_status(Number, Luck)),
        string.from_int(200 + (Page * 131) mod 9000),
        string.from_int(5 + Luck * Luck / 900),
        made_up_agent(Client)
    ],
    Line = string.join_list(" ", damaged(Number, Fields)).

    % A client tends to make several requests running.
:- pred pick_client(int::out, writer::in, writer::out) is det.

pick_client(Client, !Writer) :-
    roll(240, Choice, !Writer),
    ( if Choice < 60 then
        Client = Choice,
        !Writer ^ regular := Client
    else
        Client = !.Writer ^ regular
    ).

:- func made_up_method(int) = string.

made_up_method(Page) =
    ( if Page >= 88 then "POST" else if Page = 3 then "HEAD" else "GET" ).

:- func made_up_target(int, int) = string.

made_up_target(Page, Luck) =
    ( if Page < 12 then
        "/"
    else if Page < 42 then
        "/shop/item" ++ string.from_int(Luck mod 25)
    else if Page < 54 then
        "/search?q=lamp&page=" ++ string.from_int(Luck mod 4)
    else if Page < 64 then
        "/help/topic" ++ string.from_int(Luck mod 6)
    else if Page < 72 then
        "/static/site.css"
    else if Page < 88 then
        "/static/photo" ++ string.from_int(Luck mod 30) ++ ".png"
    else if Page < 96 then
        "/basket"
    else
        "/checkout"
    ).

:- func made_up_status(int, int) = int.

made_up_status(Number, Luck) =
    ( if Number mod 450 > 440 then
        503
    else if Luck < 50 then
        404
    else if Luck < 130 then
        304
    else
        200
    ).

:- func made_up_agent(int) = string.

made_up_agent(Client) =
    ( if Client mod 11 = 0 then
        "indexbot/2"
    else if Client mod 17 = 0 then
        "pricespider/1"
    else if Client mod 2 = 0 then
        "lynx/" ++ string.from_int(Client mod 5 + 1)
    else
        "dillo/3"
    ).

    % Now and then the server has cut a line short, or garbled it.
:- func damaged(int, list(string)) = list(string).

damaged(Number, Fields) =
    ( if Number mod 211 = 0 then
        list.take_upto(5, Fields)
    else if Number mod 389 = 0 then
        ["10.0.300.7" | list.det_tail(Fields)]
    else
        Fields
    ).

%---------------------------------------------------------------------------%
% Parsing.

:- type reject
    --->    reject(int, string).

:- type parsed
    --->    good(request)
    ;       bad(string).

:- pred parse_log(list(string)::in, list(request)::out, list(reject)::out)
    is det.

parse_log(Lines, Requests, Rejects) :-
    list.foldl3(take_line, Lines, 1, _, [], Backwards, [], RejectsBackwards),
    list.reverse(Backwards, Requests),
    list.reverse(RejectsBackwards, Rejects).

:- pred take_line(string::in, int::in, int::out,
    list(request)::in, list(request)::out,
    list(reject)::in, list(reject)::out) is det.

take_line(Line, Number, Number + 1, !Requests, !Rejects) :-
    Parsed = parse_line(Line),
    (
        Parsed = good(Request),
        !:Requests = [Request | !.Requests]
    ;
        Parsed = bad(Why),
        !:Rejects = [reject(Number, Why) | !.Rejects]
    ).

:- func parse_line(string) = parsed.

parse_line(Line) = Parsed :-
    ( if
        string.words(Line) = [Who, When, How, What, Code, Size, Time, Agent]
    then
        ( if
            parse_address(Who, Client),
            parse_clock(When, Second),
            parse_method(How, Method),
            string.to_int(Code, Status),
            string.to_int(Size, Bytes),
            string.to_int(Time, Millis)
        then
            Parsed = good(request(Client, Second, Method, parse_target(What),
                Status, Bytes, Millis, parse_agent(Agent)))
        else
            Parsed = bad("a field cannot be read")
        )
    else
        Parsed = bad("the wrong number of fields")
    ).

:- pred parse_address(string::in, address::out) is semidet.

parse_address(Text, address(A, B, C, D)) :-
    list.map(parse_octet, string.split_at_char('.', Text), [A, B, C, D]).

:- pred parse_octet(string::in, int::out) is semidet.

parse_octet(Text, Octet) :-
    string.to_int(Text, Octet),
    Octet >= 0,
    Octet =< 255.

:- pred parse_clock(string::in, int::out) is semidet.

parse_clock(Text, Total) :-
    Parts = string.split_at_char(':', Text),
    list.map(string.to_int, Parts, [Day, Hour, Minute, Second]),
    Hour < 24,
    Minute < 60,
    Total = (((Day - 1) * 24 + Hour) * 60 + Minute) * 60 + Second.

:- pred parse_method(string::in, method::out) is semidet.

parse_method("GET", get).
parse_method("HEAD", head).
parse_method("POST", post).

:- func parse_target(string) = target.

parse_target(Text) = target(Segments, Query) :-
    ( if string.sub_string_search(Text, "?", At) then
        Path = string.left(Text, At),
        Rest = string.between(Text, At + 1, string.length(Text)),
        Query = list.map(parse_setting, string.split_at_char('&', Rest))
    else
        Path = Text,
        Query = []
    ),
    Segments = list.delete_all(string.split_at_char('/', Path), "").

:- func parse_setting(string) = pair(string, string).

parse_setting(Text) =
    ( if string.split_at_char('=', Text) = [Name, Value] then
        Name - Value
    else
        Text - ""
    ).

:- func parse_agent(string) = agent.

parse_agent(Text) = Agent :-
    ( if string.split_at_char('/', Text) = [Name, Release] then
        ( if sounds_automatic(Name) then
            Agent = robot(Name)
        else if string.to_int(Release, Version) then
            Agent = browser(Name, Version)
        else
            Agent = browser(Name, 0)
        )
    else
        Agent = robot(Text)
    ).

:- pred sounds_automatic(string::in) is semidet.

sounds_automatic(Name) :-
    ( string.suffix(Name, "bot")
    ; string.suffix(Name, "spider")
    ).

%---------------------------------------------------------------------------%
% Counting.

:- type tally(Key) == map(Key, int).

:- pred add_to(Key::in, int::in, tally(Key)::in, tally(Key)::out) is det.

add_to(Key, Amount, !Tally) :-
    ( if map.search(!.Tally, Key, Old) then
        map.det_update(Key, Old + Amount, !Tally)
    else
        map.det_insert(Key, Amount, !Tally)
    ).

:- func largest(int, tally(Key)) = assoc_list(Key, int).

largest(Count, Tally) = Largest :-
    Ranked = list.sort(list.map(rank, map.to_assoc_list(Tally))),
    Largest = list.map(unrank, list.take_upto(Count, Ranked)).

:- func rank(pair(Key, int)) = pair(int, Key).

rank(Key - Count) = (0 - Count) - Key.

:- func unrank(pair(int, Key)) = pair(Key, int).

unrank(Rank - Key) = Key - (0 - Rank).

:- func percent(int, int) = int.

percent(Part, Whole) =
    ( if Whole = 0 then 0 else (Part * 100 + Whole / 2) / Whole ).

%---------------------------------------------------------------------------%
% Traffic.

:- type traffic
    --->    traffic(
                hits        :: int,
                sent        :: int,
                by_hour     :: tally(int),
                by_class    :: tally(status_class),
                by_browser  :: tally(string),
                clients     :: set(address)
            ).

:- func traffic(list(request)) = traffic.

traffic(Requests) = Traffic :-
    None = traffic(0, 0, map.init, map.init, map.init, set.init),
    list.foldl(count_request, Requests, None, Traffic).

:- pred count_request(request::in, traffic::in, traffic::out) is det.

count_request(Request, Old, New) :-
    Old = traffic(Hits, Sent, Hours0, Classes0, Browsers0, Clients0),
    add_to(hour_of(Request ^ second), 1, Hours0, Hours),
    add_to(class_of(Request ^ status), 1, Classes0, Classes),
    add_to(agent_name(Request ^ agent), 1, Browsers0, Browsers),
    set.insert(Request ^ client, Clients0, Clients),
    New = traffic(Hits + 1, Sent + bytes_sent(Request), Hours, Classes,
        Browsers, Clients).

    % Only the headers are sent for a HEAD, or when nothing has changed.
:- func bytes_sent(request) = int.

bytes_sent(Request) =
    ( if ( Request ^ method = head ; Request ^ status = 304 ) then
        180
    else
        180 + Request ^ bytes
    ).

:- func agent_name(agent) = string.

agent_name(browser(Name, Version)) = Name ++ " " ++ string.from_int(Version).
agent_name(robot(Name)) = Name.

%---------------------------------------------------------------------------%
% Sections of the site.

:- type section
    --->    section(
                views       :: int,
                failures    :: int,
                pages       :: tally(string),
                deepest     :: int
            ).

:- func sections(list(request)) = map(string, section).

sections(Requests) = list.foldl(note_section, Requests, map.init).

:- func note_section(request, map(string, section)) = map(string, section).

note_section(Request, Sections) = map.set(Sections, Name, Section) :-
    Name = section_of(Request ^ target),
    ( if map.search(Sections, Name, Known) then
        Section = with_view(Request, Known)
    else
        Section = with_view(Request, section(0, 0, map.init, 0))
    ).

:- func with_view(request, section) = section.

with_view(Request, section(Views, Failures0, Pages0, Deepest)) = Section :-
    ( if Request ^ status >= 400 then
        Failures = Failures0 + 1,
        Pages = Pages0
    else
        Failures = Failures0,
        add_to(path_of(Request ^ target), 1, Pages0, Pages)
    ),
    Depth = result_page(Request ^ target),
    Section = section(Views + 1, Failures, Pages, int.max(Deepest, Depth)).

:- func result_page(target) = int.

result_page(Target) =
    ( if
        assoc_list.search(Target ^ query, "page", Text),
        string.to_int(Text, Page)
    then
        Page + 1
    else
        1
    ).

%---------------------------------------------------------------------------%
% Speed. Times are kept in buckets that double in width.

:- type speeds
    --->    speeds(
                timed       :: int,
                total_time  :: int,
                slowest     :: maybe(request),
                buckets     :: tally(int)
            ).

:- func speeds(list(request)) = speeds.

speeds(Requests) = Speeds :-
    Pages = list.filter(is_page_view, Requests),
    list.foldl(time_request, Pages, speeds(0, 0, no, map.init), Speeds).

:- pred is_page_view(request::in) is semidet.

is_page_view(Request) :-
    class_of(Request ^ status) = success,
    not is_asset(Request ^ target).

:- pred time_request(request::in, speeds::in, speeds::out) is det.

time_request(Request, speeds(Count, Total, Slowest, Buckets0), Speeds) :-
    Millis = Request ^ millis,
    add_to(bucket_of(Millis, 8), 1, Buckets0, Buckets),
    Speeds = speeds(Count + 1, Total + Millis, yes(slower(Request, Slowest)),
        Buckets).

:- func bucket_of(int, int) = int.

bucket_of(Millis, Limit) =
    ( if Millis =< Limit then Limit else bucket_of(Millis, Limit * 2) ).

:- func slower(request, maybe(request)) = request.

slower(Request, no) = Request.
slower(Request, yes(Other)) =
    ( if Request ^ millis > Other ^ millis then Request else Other ).

    % The limit of the bucket that holds the given percentile.
:- func percentile(int, speeds) = int.

percentile(Share, Speeds) = Limit :-
    Wanted = (Speeds ^ timed * Share + 99) / 100,
    Limit = bucket_holding(Wanted, map.to_assoc_list(Speeds ^ buckets)).

:- func bucket_holding(int, assoc_list(int, int)) = int.

bucket_holding(_, []) = 0.
bucket_holding(Wanted, [Limit - Count | Later]) =
    ( if Wanted =< Count then
        Limit
    else
        bucket_holding(Wanted - Count, Later)
    ).

%---------------------------------------------------------------------------%
% Visits. Half an hour of silence ends one.

:- type stage
    --->    arrived
    ;       browsed
    ;       filled_basket
    ;       paid.

:- type visit
    --->    visit(
                visitor     :: address,
                began       :: int,
                ended       :: int,
                entrance    :: string,
                seen        :: int,
                stage       :: stage
            ).

:- func visits(list(request)) = list(visit).

visits(Requests) = Visits :-
    list.foldl2(follow_visitor, Requests, map.init, Open, [], Closed),
    Visits = list.sort(compare_visits, map.values(Open) ++ Closed).

:- func compare_visits(visit, visit) = comparison_result.

compare_visits(A, B) =
    ordering({A ^ began, A ^ visitor}, {B ^ began, B ^ visitor}).

:- pred follow_visitor(request::in,
    map(address, visit)::in, map(address, visit)::out,
    list(visit)::in, list(visit)::out) is det.

follow_visitor(Request, !Open, !Closed) :-
    Client = Request ^ client,
    ( if map.search(!.Open, Client, Latest) then
        ( if has_lapsed(Latest, Request ^ second) then
            !:Closed = [Latest | !.Closed],
            Visit = new_visit(Request)
        else
            Visit = Latest
        )
    else
        Visit = new_visit(Request)
    ),
    map.set(Client, extended(Visit, Request), !Open).

:- pred has_lapsed(visit::in, int::in) is semidet.

has_lapsed(Visit, Now) :-
    Now - Visit ^ ended > 1800.

:- func new_visit(request) = visit.

new_visit(Request) = visit(Request ^ client, Now, Now, Entrance, 0, arrived) :-
    Now = Request ^ second,
    Entrance = section_of(Request ^ target).

:- func extended(visit, request) = visit.

extended(!.Visit, Request) = !:Visit :-
    !Visit ^ ended := Request ^ second,
    ( if is_page_view(Request) then
        !Visit ^ seen := !.Visit ^ seen + 1,
        Section = section_of(Request ^ target),
        !Visit ^ stage := next_stage(!.Visit ^ stage, Section)
    else
        true
    ).

    % A visitor reaches a stage only from the one before it.
:- func next_stage(stage, string) = stage.

next_stage(arrived, Section) =
    ( if ( Section = "shop" ; Section = "search" ) then browsed else arrived ).
next_stage(browsed, Section) =
    ( if Section = "basket" then filled_basket else browsed ).
next_stage(filled_basket, Section) =
    ( if Section = "checkout" then paid else filled_basket ).
next_stage(paid, _) = paid.

:- func duration(visit) = int.

duration(Visit) = Visit ^ ended - Visit ^ began.

:- pred is_bounce(visit::in) is semidet.

is_bounce(Visit) :-
    Visit ^ seen =< 1.

:- func add_duration(visit, int) = int.

add_duration(Visit, Total) = Total + duration(Visit).

:- pred count_entrance(visit::in, tally(string)::in, tally(string)::out)
    is det.

count_entrance(Visit, !Tally) :-
    add_to(Visit ^ entrance, 1, !Tally).

:- func funnel(list(visit)) = tally(stage).

funnel(Visits) = Funnel :-
    list.foldl(count_stages, Visits, map.init, Funnel).

:- pred count_stages(visit::in, tally(stage)::in, tally(stage)::out) is det.

count_stages(Visit, !Funnel) :-
    list.foldl(count_stage, stages_up_to(Visit ^ stage), !Funnel).

:- pred count_stage(stage::in, tally(stage)::in, tally(stage)::out) is det.

count_stage(Stage, !Funnel) :-
    add_to(Stage, 1, !Funnel).

:- func stages_up_to(stage) = list(stage).

stages_up_to(arrived) = [arrived].
stages_up_to(browsed) = [browsed | stages_up_to(arrived)].
stages_up_to(filled_basket) = [filled_basket | stages_up_to(browsed)].
stages_up_to(paid) = [paid | stages_up_to(filled_basket)].

%---------------------------------------------------------------------------%
% Robots.

:- type crawl
    --->    crawl(
                fetched     :: int,
                distinct    :: set(string),
                trespasses  :: int
            ).

:- func robots(list(request)) = map(string, crawl).

robots(Requests) = Crawls :-
    list.foldl(note_crawl, Requests, map.init, Crawls).

:- pred note_crawl(request::in,
    map(string, crawl)::in, map(string, crawl)::out) is det.

note_crawl(Request, !Crawls) :-
    Name = agent_name(Request ^ agent),
    ( if map.search(!.Crawls, Name, Known) then
        Known = crawl(Fetched, Paths0, Trespasses)
    else
        Fetched = 0,
        Paths0 = set.init,
        Trespasses = 0
    ),
    set.insert(path_of(Request ^ target), Paths0, Paths),
    Extra = ( if is_private(Request) then 1 else 0 ),
    map.set(Name, crawl(Fetched + 1, Paths, Trespasses + Extra), !Crawls).

:- pred is_private(request::in) is semidet.

is_private(Request) :-
    (
        Request ^ method = post
    ;
        section_of(Request ^ target) = "search",
        result_page(Request ^ target) > 2
    ).

%---------------------------------------------------------------------------%
% Outages: three or more server errors running.

:- type outage
    --->    outage(
                from        :: int,
                until       :: int,
                lost        :: int
            ).

:- func outages(list(request)) = list(outage).

outages(Requests) = list.reverse(Outages) :-
    list.foldl2(watch_health, Requests, no, Last, [], Earlier),
    close_outage(Last, Earlier, Outages).

:- pred watch_health(request::in, maybe(outage)::in, maybe(outage)::out,
    list(outage)::in, list(outage)::out) is det.

watch_health(Request, Current, Next, !Outages) :-
    ( if class_of(Request ^ status) = server_error then
        Next = yes(prolonged(Current, Request ^ second))
    else
        close_outage(Current, !Outages),
        Next = no
    ).

:- func prolonged(maybe(outage), int) = outage.

prolonged(no, Now) = outage(Now, Now, 1).
prolonged(yes(outage(From, _, Lost)), Now) = outage(From, Now, Lost + 1).

:- pred close_outage(maybe(outage)::in, list(outage)::in, list(outage)::out)
    is det.

close_outage(no, !Outages).
close_outage(yes(Outage), !Outages) :-
    ( if Outage ^ lost >= 3 then
        !:Outages = [Outage | !.Outages]
    else
        true
    ).

%---------------------------------------------------------------------------%
% Offenders. Each client has a bucket of tokens, which fills slowly.

:- type allowance
    --->    allowance(
                tokens      :: int,
                filled_at   :: int
            ).

:- func offenders(list(request)) = tally(address).

offenders(Requests) = Refusals :-
    list.foldl2(limit_rate, Requests, map.init, _, map.init, Refusals).

:- pred limit_rate(request::in,
    map(address, allowance)::in, map(address, allowance)::out,
    tally(address)::in, tally(address)::out) is det.

limit_rate(Request, !Allowances, !Refusals) :-
    Client = Request ^ client,
    Now = Request ^ second,
    ( if map.search(!.Allowances, Client, Old) then
        Tokens = refilled(Old, Now)
    else
        Tokens = full_bucket
    ),
    Cost = cost_of(Request),
    ( if Tokens >= Cost then
        map.set(Client, allowance(Tokens - Cost, Now), !Allowances)
    else
        map.set(Client, allowance(Tokens, Now), !Allowances),
        add_to(Client, 1, !Refusals)
    ).

:- func full_bucket = int.

full_bucket = 40.

:- func refilled(allowance, int) = int.

refilled(allowance(Tokens, Then), Now) =
    int.min(full_bucket, Tokens + (Now - Then) / 50).

:- func cost_of(request) = int.

cost_of(Request) =
    ( if is_asset(Request ^ target) then
        2
    else if Request ^ method = post then
        12
    else
        7
    ).

%---------------------------------------------------------------------------%
% A cache in front of the server, which drops what was used longest ago.

:- type cached
    --->    cached(
                size        :: int,
                stored_at   :: int,
                used_at     :: int
            ).

:- type cache
    --->    cache(
                entries     :: map(string, cached),
                by_use      :: set(pair(int, string)),
                held        :: int
            ).

:- type savings
    --->    savings(
                served      :: int,
                missed      :: int,
                saved       :: int,
                evicted     :: int
            ).

:- func simulate_cache(list(request)) = savings.

simulate_cache(Requests) = Savings :-
    list.foldl2(pass_through_cache, list.filter(is_cacheable, Requests),
        cache(map.init, set.init, 0), _, savings(0, 0, 0, 0), Savings).

:- pred is_cacheable(request::in) is semidet.

is_cacheable(Request) :-
    Request ^ method = get,
    Request ^ status = 200,
    Request ^ target ^ query = [].

:- pred pass_through_cache(request::in, cache::in, cache::out,
    savings::in, savings::out) is det.

pass_through_cache(Request, !Cache, !Savings) :-
    Path = path_of(Request ^ target),
    Now = Request ^ second,
    ( if
        map.search(!.Cache ^ entries, Path, Entry),
        Now - Entry ^ stored_at < lifetime(Request ^ target)
    then
        forget(Path, !Cache),
        store(Path, Entry ^ used_at := Now, !Cache),
        !Savings ^ served := !.Savings ^ served + 1,
        !Savings ^ saved := !.Savings ^ saved + Entry ^ size
    else
        forget(Path, !Cache),
        store(Path, cached(Request ^ bytes, Now, Now), !Cache),
        make_room(0, Evicted, !Cache),
        !Savings ^ missed := !.Savings ^ missed + 1,
        !Savings ^ evicted := !.Savings ^ evicted + Evicted
    ).

:- func lifetime(target) = int.

lifetime(Target) = ( if is_asset(Target) then 36000 else 3000 ).

:- pred store(string::in, cached::in, cache::in, cache::out) is det.

store(Path, Entry, cache(Entries0, Uses0, Held), Cache) :-
    map.set(Path, Entry, Entries0, Entries),
    set.insert(Entry ^ used_at - Path, Uses0, Uses),
    Cache = cache(Entries, Uses, Held + Entry ^ size).

:- pred forget(string::in, cache::in, cache::out) is det.

forget(Path, !Cache) :-
    ( if map.remove(Path, Entry, !.Cache ^ entries, Entries) then
        set.delete(Entry ^ used_at - Path, !.Cache ^ by_use, Uses),
        !:Cache = cache(Entries, Uses, !.Cache ^ held - Entry ^ size)
    else
        true
    ).

:- pred make_room(int::in, int::out, cache::in, cache::out) is det.

make_room(!Evicted, !Cache) :-
    ( if
        !.Cache ^ held > 90000,
        set.remove_least(_ - Oldest, !.Cache ^ by_use, Uses)
    then
        !Cache ^ by_use := Uses,
        forget(Oldest, !Cache),
        !:Evicted = !.Evicted + 1,
        make_room(!Evicted, !Cache)
    else
        true
    ).

%---------------------------------------------------------------------------%
% The report.

:- pred heading(string::in, io::di, io::uo) is det.

heading(Title, !IO) :-
    Rule = string.duplicate_char('-', string.length(Title)),
    io.format("\n%s\n%s\n", [s(Title), s(Rule)], !IO).

:- pred figure(string::in, int::in, io::di, io::uo) is det.

figure(Label, Value, !IO) :-
    io.format("%-24s %10s\n", [s(Label), s(with_commas(Value))], !IO).

:- func with_commas(int) = string.

with_commas(N) =
    ( if N < 1000 then
        string.from_int(N)
    else
        with_commas(N / 1000) ++ string.format(",%03d", [i(N mod 1000)])
    ).

:- pred named_figure(pair(string, int)::in, io::di, io::uo) is det.

named_figure(Name - Value, !IO) :-
    figure("  " ++ Name, Value, !IO).

:- pred report_parsing(list(string)::in, list(request)::in, list(reject)::in,
    io::di, io::uo) is det.

report_parsing(Lines, Requests, Rejects, !IO) :-
    heading("The log", !IO),
    figure("lines", list.length(Lines), !IO),
    figure("requests", list.length(Requests), !IO),
    list.foldl(report_reject, Rejects, !IO).

:- pred report_reject(reject::in, io::di, io::uo) is det.

report_reject(reject(Number, Why), !IO) :-
    io.format("line %d: %s\n", [i(Number), s(Why)], !IO).

:- pred report_traffic(traffic::in, io::di, io::uo) is det.

report_traffic(Traffic, !IO) :-
    heading("Traffic from people", !IO),
    figure("hits", Traffic ^ hits, !IO),
    figure("bytes", Traffic ^ sent, !IO),
    figure("clients", set.count(Traffic ^ clients), !IO),
    map.foldl(report_class(Traffic ^ hits), Traffic ^ by_class, !IO),
    list.foldl(named_figure, largest(4, Traffic ^ by_browser), !IO),
    map.foldl(report_hour, Traffic ^ by_hour, !IO).

:- pred report_class(int::in, status_class::in, int::in, io::di, io::uo)
    is det.

report_class(Hits, Class, Count, !IO) :-
    io.format("%-14s %5d %3d%%\n",
        [s(string.string(Class)), i(Count), i(percent(Count, Hits))], !IO).

:- pred report_hour(int::in, int::in, io::di, io::uo) is det.

report_hour(Hour, Count, !IO) :-
    Bar = string.duplicate_char('#', (Count + 2) / 4),
    io.format("%02d:00 %4d %s\n", [i(Hour), i(Count), s(Bar)], !IO).

:- pred report_sections(map(string, section)::in, io::di, io::uo) is det.

report_sections(Sections, !IO) :-
    heading("Sections", !IO),
    map.foldl(report_section, Sections, !IO).

:- pred report_section(string::in, section::in, io::di, io::uo) is det.

report_section(Name, section(Views, Failures, Pages, Deepest), !IO) :-
    io.format("%s: %d views, %d%% failed, %d deep\n",
        [s(Name), i(Views), i(percent(Failures, Views)), i(Deepest)], !IO),
    list.foldl(named_figure, largest(2, Pages), !IO).

:- pred report_speed(speeds::in, io::di, io::uo) is det.

report_speed(Speeds, !IO) :-
    heading("Speed of pages, in milliseconds", !IO),
    figure("mean", Speeds ^ total_time / int.max(1, Speeds ^ timed), !IO),
    figure("half are within", percentile(50, Speeds), !IO),
    figure("nine in ten are within", percentile(90, Speeds), !IO),
    (
        Speeds ^ slowest = yes(Request),
        io.format("slowest: %s at %s\n",
            [s(path_of(Request ^ target)), s(clock_text(Request ^ second))],
            !IO)
    ;
        Speeds ^ slowest = no
    ).

:- pred report_visits(list(visit)::in, io::di, io::uo) is det.

report_visits(Visits, !IO) :-
    heading("Visits", !IO),
    Count = list.length(Visits),
    Bounces = list.length(list.filter(is_bounce, Visits)),
    Seconds = list.foldl(add_duration, Visits, 0),
    list.foldl(count_entrance, Visits, map.init, Entrances),
    figure("visits", Count, !IO),
    figure("bounces, per cent", percent(Bounces, Count), !IO),
    figure("mean seconds", Seconds / int.max(1, Count), !IO),
    list.foldl(named_figure, largest(3, Entrances), !IO),
    list.foldl(report_visit, list.take_upto(3, Visits), !IO).

:- pred report_visit(visit::in, io::di, io::uo) is det.

report_visit(Visit, !IO) :-
    io.format("%s came at %s and saw %d pages\n",
        [s(address_text(Visit ^ visitor)), s(clock_text(Visit ^ began)),
        i(Visit ^ seen)], !IO).

:- pred report_funnel(tally(stage)::in, io::di, io::uo) is det.

report_funnel(Funnel, !IO) :-
    heading("The shop's funnel", !IO),
    map.foldl2(report_stage, Funnel, no, _, !IO).

:- pred report_stage(stage::in, int::in, maybe(int)::in, maybe(int)::out,
    io::di, io::uo) is det.

report_stage(Stage, Count, Before, yes(Count), !IO) :-
    (
        Before = yes(Earlier),
        Share = percent(Count, Earlier)
    ;
        Before = no,
        Share = 100
    ),
    io.format("%-14s %5d %3d%%\n",
        [s(string.string(Stage)), i(Count), i(Share)], !IO).

:- pred report_robots(map(string, crawl)::in, io::di, io::uo) is det.

report_robots(Crawls, !IO) :-
    heading("Robots", !IO),
    map.foldl(report_robot, Crawls, !IO).

:- pred report_robot(string::in, crawl::in, io::di, io::uo) is det.

report_robot(Name, crawl(Fetched, Paths, Trespasses), !IO) :-
    io.format("%s fetched %d pages in %d requests, %d of them forbidden\n",
        [s(Name), i(set.count(Paths)), i(Fetched), i(Trespasses)], !IO).

:- pred report_outages(list(outage)::in, io::di, io::uo) is det.

report_outages(Outages, !IO) :-
    heading("Outages", !IO),
    list.foldl(report_outage, Outages, !IO).

:- pred report_outage(outage::in, io::di, io::uo) is det.

report_outage(outage(From, Until, Lost), !IO) :-
    io.format("from %s for %d seconds: %d requests lost\n",
        [s(clock_text(From)), i(Until - From), i(Lost)], !IO).

:- pred report_offenders(tally(address)::in, io::di, io::uo) is det.

report_offenders(Refusals, !IO) :-
    heading("Clients that a rate limit would have refused", !IO),
    figure("clients", map.count(Refusals), !IO),
    list.foldl(report_offender, largest(5, Refusals), !IO).

:- pred report_offender(pair(address, int)::in, io::di, io::uo) is det.

report_offender(Address - Count, !IO) :-
    figure("  " ++ address_text(Address), Count, !IO).

:- pred report_cache(savings::in, io::di, io::uo) is det.

report_cache(savings(Served, Missed, Saved, Evicted), !IO) :-
    heading("A cache of 90,000 bytes", !IO),
    figure("hits, per cent", percent(Served, Served + Missed), !IO),
    figure("bytes saved", Saved, !IO),
    figure("entries dropped", Evicted, !IO).
