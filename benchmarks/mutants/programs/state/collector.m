% Compiles a small Lisp for a stack machine, and runs it with a mark-and-sweep heap. The machine's
% registers are mutables, and its stack and heap are arrays.

:- module collector.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module array, assoc_list, bool, int, list, map, pair, require, string.

main(!IO) :-
    Functions = list.map(read_function, sources),
    list.foldl(compile_function, Functions, !IO),
    list.foldl(evaluate, questions, !IO),
    get_collections(Collections, !IO),
    get_freed(Freed, !IO),
    get_deepest(Deepest, !IO),
    get_steps(Steps, !IO),
    io.format("%d steps, stack of %d, %d collections freed %d pairs\n",
        [i(Steps), i(Deepest), i(Collections), i(Freed)], !IO).

:- func sources = list(string).
sources = [
    "(upto (a b) (if (< b a) nil (cons a (upto (+ a 1) b))))",
    "(turn (l r) (if (null l) r (turn (cdr l) (cons (car l) r))))",
    "(sum (l) (if (null l) 0 (+ (car l) (sum (cdr l)))))",
    "(squares (l) (if (null l) nil (let x (car l) (cons (* x x) (squares (cdr l))))))"
].

:- func questions = list(string).
questions = [
    "(- (* 6 7) (+ 10 2))",
    "(turn (upto 1 4) nil)",
    "(sum (turn (squares (upto 2 4)) nil))",
    "(let p (cons 1 2) (cons p (cons p (upto 7 8))))",
    "(if (= 3 3) (car 5) 0)",
    "(upto 1 9)"
].

%---------------------------------------------------------------------------%
% Reading

:- type form
    --->    atom(string)
    ;       numeral(int)
    ;       group(list(form)).

:- type function
    --->    function(string, list(string), form).

:- func words_of(string) = list(string).
words_of(Text) = string.words(Spaced) :-
    Opened = string.replace_all(Text, "(", " ( "),
    Spaced = string.replace_all(Opened, ")", " ) ").

:- func read_form(string) = form.
read_form(Text) = Form :-
    ( if form(Found, words_of(Text), []) then
        Form = Found
    else
        error("cannot read " ++ Text)
    ).

:- pred form(form::out, list(string)::in, list(string)::out) is semidet.
form(Form, [Word | Words], Rest) :-
    ( if Word = "(" then
        forms(Forms, Words, Rest),
        Form = group(Forms)
    else if string.to_int(Word, Value) then
        Form = numeral(Value),
        Rest = Words
    else
        Word \= ")",
        Form = atom(Word),
        Rest = Words
    ).

:- pred forms(list(form)::out, list(string)::in, list(string)::out) is semidet.
forms(Forms, Words, Rest) :-
    ( if Words = [")" | After] then
        Forms = [],
        Rest = After
    else
        form(First, Words, Between),
        forms(Others, Between, Rest),
        Forms = [First | Others]
    ).

:- func read_function(string) = function.
read_function(Text) = Function :-
    ( if
        read_form(Text) = group([atom(Name), group(Forms), Body]),
        list.map(atom_name, Forms, Parameters)
    then
        Function = function(Name, Parameters, Body)
    else
        error("not a function: " ++ Text)
    ).

:- pred atom_name(form::in, string::out) is semidet.
atom_name(atom(Name), Name).

%---------------------------------------------------------------------------%
% Compiling

:- type value
    --->    nil
    ;       whole(int)
    ;       pointer(int).

:- type operator
    --->    add
    ;       subtract
    ;       multiply
    ;       less
    ;       equal.

:- type instruction
    --->    push(value)
    ;       load(int)
    ;       slide(int)
    ;       operate(operator)
    ;       make_pair
    ;       first
    ;       second
    ;       is_nil
    ;       jump(int)
    ;       jump_unless(int)
    ;       enter(string, int)
    ;       leave
    ;       halt.

:- mutable(code, map(int, instruction), map.init, ground, [untrailed, attach_to_io_state]).
:- mutable(entries, map(string, int), map.init, ground, [untrailed, attach_to_io_state]).
:- mutable(next_address, int, 0, ground, [untrailed, attach_to_io_state]).

    % How many values the code so far has left above the frame's base.
:- mutable(height, int, 0, ground, [untrailed, attach_to_io_state]).

:- type places == assoc_list(string, int).

:- pred emit(instruction::in, io::di, io::uo) is det.
emit(Instruction, !IO) :-
    reserve(Address, !IO),
    patch(Address, Instruction, !IO),
    raise(growth(Instruction), !IO).

:- pred reserve(int::out, io::di, io::uo) is det.
reserve(Address, !IO) :-
    get_next_address(Address, !IO),
    set_next_address(Address + 1, !IO).

:- pred patch(int::in, instruction::in, io::di, io::uo) is det.
patch(Address, Instruction, !IO) :-
    get_code(Code, !IO),
    set_code(map.set(Code, Address, Instruction), !IO).

:- pred raise(int::in, io::di, io::uo) is det.
raise(Amount, !IO) :-
    get_height(Height, !IO),
    set_height(Height + Amount, !IO).

:- func growth(instruction) = int.
growth(Instruction) =
    ( if ( Instruction = push(_) ; Instruction = load(_) ) then
        1
    else if ( Instruction = operate(_) ; Instruction = make_pair ) then
        -1
    else if Instruction = slide(Count) then
        -Count
    else if Instruction = enter(_, Count) then
        1 - Count
    else
        0
    ).

:- pred built_in(string::in, instruction::out) is semidet.
built_in("+", operate(add)).
built_in("-", operate(subtract)).
built_in("*", operate(multiply)).
built_in("<", operate(less)).
built_in("=", operate(equal)).
built_in("cons", make_pair).
built_in("car", first).
built_in("cdr", second).
built_in("null", is_nil).

:- pred compile_function(function::in, io::di, io::uo) is det.
compile_function(function(Name, Parameters, Body), !IO) :-
    get_next_address(Entry, !IO),
    get_entries(Entries, !IO),
    set_entries(map.set(Entries, Name, Entry), !IO),
    set_height(list.length(Parameters), !IO),
    compile(number_from(0, Parameters), Body, !IO),
    emit(leave, !IO).

:- func number_from(int, list(string)) = places.
number_from(_, []) = [].
number_from(Place, [Name | Names]) = [Name - Place | number_from(Place + 1, Names)].

:- pred compile(places::in, form::in, io::di, io::uo) is det.
compile(_, numeral(Value), !IO) :-
    emit(push(whole(Value)), !IO).
compile(Places, atom(Name), !IO) :-
    ( if assoc_list.search(Places, Name, Place) then
        emit(load(Place), !IO)
    else if Name = "nil" then
        emit(push(nil), !IO)
    else
        error("unknown name " ++ Name)
    ).
compile(Places, group(Forms), !IO) :-
    ( if Forms = [atom("if"), Test, Then, Else] then
        compile_choice(Places, Test, Then, Else, !IO)
    else if Forms = [atom("let"), atom(Name), Value, Body] then
        get_height(Place, !IO),
        compile(Places, Value, !IO),
        compile([Name - Place | Places], Body, !IO),
        emit(slide(1), !IO)
    else if Forms = [atom(Name) | Arguments] then
        list.foldl(compile(Places), Arguments, !IO),
        ( if built_in(Name, Instruction) then
            emit(Instruction, !IO)
        else
            emit(enter(Name, list.length(Arguments)), !IO)
        )
    else
        error("a call must begin with a name")
    ).

:- pred compile_choice(places::in, form::in, form::in, form::in, io::di, io::uo) is det.
compile_choice(Places, Test, Then, Else, !IO) :-
    get_height(Height, !IO),
    compile(Places, Test, !IO),
    reserve(Branch, !IO),
    set_height(Height, !IO),
    compile(Places, Then, !IO),
    reserve(Skip, !IO),
    patch(Branch, jump_unless(Skip + 1), !IO),
    set_height(Height, !IO),
    compile(Places, Else, !IO),
    get_next_address(End, !IO),
    patch(Skip, jump(End), !IO).

%---------------------------------------------------------------------------%
% The stack

:- type stack == array(value).

:- type frame
    --->    frame(return_to :: int, outer_base :: int).

:- mutable(counter, int, 0, ground, [untrailed, attach_to_io_state]).
:- mutable(top, int, 0, ground, [untrailed, attach_to_io_state]).
:- mutable(base, int, 0, ground, [untrailed, attach_to_io_state]).
:- mutable(frames, list(frame), [], ground, [untrailed, attach_to_io_state]).
:- mutable(deepest, int, 0, ground, [untrailed, attach_to_io_state]).
:- mutable(steps, int, 0, ground, [untrailed, attach_to_io_state]).

:- pred push_value(value::in, stack::array_di, stack::array_uo, io::di, io::uo) is det.
push_value(Value, !Stack, !IO) :-
    get_top(Top, !IO),
    ( if Top >= array.size(!.Stack) then
        array.resize(2 * Top, nil, !Stack)
    else
        true
    ),
    array.set(Top, Value, !Stack),
    set_top(Top + 1, !IO),
    get_deepest(Deepest, !IO),
    set_deepest(max(Deepest, Top + 1), !IO).

:- pred pop_value(stack::in, value::out, io::di, io::uo) is det.
pop_value(Stack, Value, !IO) :-
    get_top(Top, !IO),
    Value = array.lookup(Stack, Top - 1),
    set_top(Top - 1, !IO).

:- pred drop(int::in, io::di, io::uo) is det.
drop(Count, !IO) :-
    get_top(Top, !IO),
    set_top(Top - Count, !IO).

%---------------------------------------------------------------------------%
% The heap

:- type heap == array(block).

:- type block
    --->    vacant(next :: int)
    ;       taken(value, value).

:- mutable(first_vacant, int, -1, ground, [untrailed, attach_to_io_state]).
:- mutable(collections, int, 0, ground, [untrailed, attach_to_io_state]).
:- mutable(freed, int, 0, ground, [untrailed, attach_to_io_state]).

:- func heap_size = int.
heap_size = 8.

:- pred new_heap(heap::array_uo, io::di, io::uo) is det.
new_heap(Heap, !IO) :-
    Empty = array.init(heap_size, vacant(-1)),
    set_first_vacant(-1, !IO),
    release_from(heap_size - 1, Empty, Heap, !IO).

:- pred release_from(int::in, heap::array_di, heap::array_uo, io::di, io::uo) is det.
release_from(Address, !Heap, !IO) :-
    ( if Address < 0 then
        true
    else
        release(Address, !Heap, !IO),
        release_from(Address - 1, !Heap, !IO)
    ).

:- pred release(int::in, heap::array_di, heap::array_uo, io::di, io::uo) is det.
release(Address, !Heap, !IO) :-
    get_first_vacant(Next, !IO),
    array.set(Address, vacant(Next), !Heap),
    set_first_vacant(Address, !IO).

    % The address is negative if the heap is full.
:- pred allocate(value::in, value::in, int::out, heap::array_di, heap::array_uo,
    io::di, io::uo) is det.
allocate(Head, Tail, Address, !Heap, !IO) :-
    get_first_vacant(Address, !IO),
    ( if Address >= 0, array.lookup(!.Heap, Address) = vacant(Next) then
        set_first_vacant(Next, !IO),
        array.set(Address, taken(Head, Tail), !Heap)
    else
        true
    ).

:- pred collect(stack::in, heap::array_di, heap::array_uo, io::di, io::uo) is det.
collect(Stack, !Heap, !IO) :-
    get_top(Top, !IO),
    mark_roots(Stack, Top, !.Heap, array.init(heap_size, no), Marks),
    sweep(Marks, 0, !Heap, !IO),
    get_collections(Collections, !IO),
    set_collections(Collections + 1, !IO).

:- pred mark_roots(stack::in, int::in, heap::in, array(bool)::array_di,
    array(bool)::array_uo) is det.
mark_roots(Stack, Count, Heap, !Marks) :-
    ( if Count > 0 then
        mark(Heap, array.lookup(Stack, Count - 1), !Marks),
        mark_roots(Stack, Count - 1, Heap, !Marks)
    else
        true
    ).

:- pred mark(heap::in, value::in, array(bool)::array_di, array(bool)::array_uo) is det.
mark(Heap, Value, !Marks) :-
    ( if
        Value = pointer(Address),
        array.lookup(!.Marks, Address) = no,
        array.lookup(Heap, Address) = taken(Head, Tail)
    then
        array.set(Address, yes, !Marks),
        mark(Heap, Head, !Marks),
        mark(Heap, Tail, !Marks)
    else
        true
    ).

:- pred sweep(array(bool)::in, int::in, heap::array_di, heap::array_uo, io::di, io::uo) is det.
sweep(Marks, Address, !Heap, !IO) :-
    ( if Address < heap_size then
        ( if array.lookup(Marks, Address) = no, array.lookup(!.Heap, Address) = taken(_, _) then
            release(Address, !Heap, !IO),
            get_freed(Freed, !IO),
            set_freed(Freed + 1, !IO)
        else
            true
        ),
        sweep(Marks, Address + 1, !Heap, !IO)
    else
        true
    ).

%---------------------------------------------------------------------------%
% Running

:- type status
    --->    running
    ;       finished
    ;       stuck(string).

:- pred evaluate(string::in, io::di, io::uo) is det.
evaluate(Text, !IO) :-
    get_next_address(Entry, !IO),
    set_height(0, !IO),
    compile([], read_form(Text), !IO),
    emit(halt, !IO),
    reset_registers(Entry, !IO),
    new_heap(Heap0, !IO),
    run(Status, array.init(4, nil), Stack, Heap0, Heap, !IO),
    ( if Status = stuck(Reason) then
        Shown = "stuck: " ++ Reason
    else
        pop_value(Stack, Value, !IO),
        Shown = show(Heap, Value)
    ),
    io.format("%s => %s\n", [s(Text), s(Shown)], !IO).

:- pred reset_registers(int::in, io::di, io::uo) is det.
reset_registers(Entry, !IO) :-
    set_counter(Entry, !IO),
    set_top(0, !IO),
    set_base(0, !IO),
    set_frames([], !IO).

:- pred run(status::out, stack::array_di, stack::array_uo, heap::array_di, heap::array_uo,
    io::di, io::uo) is det.
run(Status, !Stack, !Heap, !IO) :-
    fetch(Instruction, !IO),
    execute(Instruction, Now, !Stack, !Heap, !IO),
    ( if Now = running then
        run(Status, !Stack, !Heap, !IO)
    else
        Status = Now
    ).

:- pred fetch(instruction::out, io::di, io::uo) is det.
fetch(Instruction, !IO) :-
    get_counter(Address, !IO),
    get_code(Code, !IO),
    map.lookup(Code, Address, Instruction),
    set_counter(Address + 1, !IO),
    get_steps(Steps, !IO),
    set_steps(Steps + 1, !IO).

:- pred execute(instruction::in, status::out, stack::array_di, stack::array_uo,
    heap::array_di, heap::array_uo, io::di, io::uo) is det.
execute(push(Value), running, !Stack, !Heap, !IO) :-
    push_value(Value, !Stack, !IO).
execute(load(Place), running, !Stack, !Heap, !IO) :-
    get_base(Base, !IO),
    push_value(array.lookup(!.Stack, Base + Place), !Stack, !IO).
execute(slide(Count), running, !Stack, !Heap, !IO) :-
    pop_value(!.Stack, Value, !IO),
    drop(Count, !IO),
    push_value(Value, !Stack, !IO).
execute(operate(Operator), Status, !Stack, !Heap, !IO) :-
    pop_value(!.Stack, Right, !IO),
    pop_value(!.Stack, Left, !IO),
    ( if Left = whole(A), Right = whole(B) then
        push_value(calculate(Operator, A, B), !Stack, !IO),
        Status = running
    else
        Status = stuck("not a number")
    ).
execute(make_pair, Status, !Stack, !Heap, !IO) :-
    construct(Status, !Stack, !Heap, !IO).
execute(first, Status, !Stack, !Heap, !IO) :-
    select_part(yes, !.Heap, Status, !Stack, !IO).
execute(second, Status, !Stack, !Heap, !IO) :-
    select_part(no, !.Heap, Status, !Stack, !IO).
execute(is_nil, running, !Stack, !Heap, !IO) :-
    pop_value(!.Stack, Value, !IO),
    push_value(( if Value = nil then whole(1) else nil ), !Stack, !IO).
execute(jump(Address), running, !Stack, !Heap, !IO) :-
    set_counter(Address, !IO).
execute(jump_unless(Address), running, !Stack, !Heap, !IO) :-
    pop_value(!.Stack, Value, !IO),
    ( if Value = nil then set_counter(Address, !IO) else true ).
execute(enter(Name, Count), Status, !Stack, !Heap, !IO) :-
    get_entries(Entries, !IO),
    ( if map.search(Entries, Name, Entry) then
        open_frame(Entry, Count, !IO),
        Status = running
    else
        Status = stuck("no function " ++ Name)
    ).
execute(leave, Status, !Stack, !Heap, !IO) :-
    pop_value(!.Stack, Result, !IO),
    close_frame(Status, !IO),
    push_value(Result, !Stack, !IO).
execute(halt, finished, !Stack, !Heap, !IO).

:- func calculate(operator, int, int) = value.
calculate(add, A, B) = whole(A + B).
calculate(subtract, A, B) = whole(A - B).
calculate(multiply, A, B) = whole(A * B).
calculate(less, A, B) = ( if A < B then whole(1) else nil ).
calculate(equal, A, B) = ( if A = B then whole(1) else nil ).

    % The two parts stay on the stack during a collection, so that they survive it.
:- pred construct(status::out, stack::array_di, stack::array_uo, heap::array_di, heap::array_uo,
    io::di, io::uo) is det.
construct(Status, !Stack, !Heap, !IO) :-
    get_first_vacant(Vacant, !IO),
    ( if Vacant < 0 then collect(!.Stack, !Heap, !IO) else true ),
    pop_value(!.Stack, Tail, !IO),
    pop_value(!.Stack, Head, !IO),
    allocate(Head, Tail, Address, !Heap, !IO),
    ( if Address < 0 then
        Status = stuck("out of memory")
    else
        push_value(pointer(Address), !Stack, !IO),
        Status = running
    ).

:- pred select_part(bool::in, heap::in, status::out, stack::array_di, stack::array_uo,
    io::di, io::uo) is det.
select_part(WantsHead, Heap, Status, !Stack, !IO) :-
    pop_value(!.Stack, Value, !IO),
    ( if Value = pointer(Address), array.lookup(Heap, Address) = taken(Head, Tail) then
        push_value(( if WantsHead = yes then Head else Tail ), !Stack, !IO),
        Status = running
    else
        Status = stuck("not a pair")
    ).

:- pred open_frame(int::in, int::in, io::di, io::uo) is det.
open_frame(Entry, Count, !IO) :-
    get_counter(ReturnTo, !IO),
    get_base(Base, !IO),
    get_frames(Frames, !IO),
    set_frames([frame(ReturnTo, Base) | Frames], !IO),
    get_top(Top, !IO),
    set_base(Top - Count, !IO),
    set_counter(Entry, !IO).

:- pred close_frame(status::out, io::di, io::uo) is det.
close_frame(Status, !IO) :-
    get_frames(Frames, !IO),
    (
        Frames = [Frame | Outer],
        get_base(Base, !IO),
        set_top(Base, !IO),
        set_base(Frame ^ outer_base, !IO),
        set_counter(Frame ^ return_to, !IO),
        set_frames(Outer, !IO),
        Status = running
    ;
        Frames = [],
        Status = stuck("nowhere to return to")
    ).

%---------------------------------------------------------------------------%
% Writing

:- func show(heap, value) = string.
show(_, nil) = "()".
show(_, whole(Number)) = string.from_int(Number).
show(Heap, pointer(Address)) = "(" ++ show_block(Heap, array.lookup(Heap, Address)) ++ ")".

:- func show_block(heap, block) = string.
show_block(_, vacant(_)) = "freed".
show_block(Heap, taken(Head, Tail)) = show(Heap, Head) ++ Rest :-
    (
        Tail = nil,
        Rest = ""
    ;
        Tail = whole(_),
        Rest = " . " ++ show(Heap, Tail)
    ;
        Tail = pointer(Address),
        Rest = " " ++ show_block(Heap, array.lookup(Heap, Address))
    ).
