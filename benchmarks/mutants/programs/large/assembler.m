% A tool chain for a small register machine. It reads some 1,500 lines of
% assembly language, expands pseudo-instructions, improves the code, lays it
% out, encodes it and runs it. It then reports on the symbols, the basic
% blocks, the run and the image.
%
% The source is made up by the program itself, from a fixed seed.

:- module assembler.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module array, assoc_list, bool, char, int, list, map, maybe, pair.
:- import_module set, string.

main(!IO) :-
    Source = make_source(150),
    parse_source(Source, Parsed, Problems),
    Expanded = list.condense(list.map(expand, Parsed)),
    improve(Expanded, Improved, Savings),
    Symbols = lay_out(Improved),
    Words = encode_all(Symbols, Improved),
    Image = array.from_list(Words),
    report_source(Source, Problems, Savings, !IO),
    report_symbols(Symbols, references(Improved), !IO),
    report_blocks(basic_blocks(Improved), !IO),
    report_run(run(Image, 2500), !IO),
    report_image(Words, !IO).

%---------------------------------------------------------------------------%
% The machine has eight registers of sixteen bits. Register 0 is always zero.

:- type operation
    --->    add
    ;       sub
    ;       mul
    ;       bit_and
    ;       bit_or
    ;       bit_xor.

:- type condition
    --->    equal
    ;       unequal
    ;       less.

:- type instruction(Target)
    --->    compute(operation, int, int, int)
    ;       add_constant(int, int, int)
    ;       shift(int, int, int)
    ;       load(int, int, int)
    ;       store(int, int, int)
    ;       branch(condition, int, int, Target)
    ;       call(Target)
    ;       return
    ;       output(int)
    ;       halt.

:- type statement
    --->    label(string)
    ;       real(instruction(string))
    ;       move(int, int)
    ;       set_to(int, int)
    ;       jump(string)
    ;       push(int)
    ;       pop(int).

:- type item
    --->    place(string)
    ;       code(instruction(string)).

:- func stack_pointer = int.

stack_pointer = 7.

:- func word(int) = int.

word(Value) = Value mod 65536.

%---------------------------------------------------------------------------%
% Making up a program: many small routines, and a driver that calls each.

:- func make_source(int) = list(string).

make_source(Count) = Driver ++ ["  halt" | list.condense(Routines)] :-
    Driver = ["start:", "  set r7, 4000" | list.map(call_line, 1 .. Count)],
    list.map_foldl(make_routine, 1 .. Count, Routines, 31415, _).

:- func call_line(int) = string.

call_line(Number) = "  call " ++ routine_name(Number).

:- func routine_name(int) = string.

routine_name(Number) = "task" ++ string.from_int(Number).

:- pred roll(int::in, int::out, int::in, int::out) is det.

roll(Sides, Value, Seed0, Seed) :-
    Seed = (Seed0 * 1103515245 + 12345) mod 2147483648,
    Value = (Seed / 65536) mod Sides.

:- pred make_routine(int::in, list(string)::out, int::in, int::out) is det.

make_routine(Number, Lines, !Seed) :-
    Name = routine_name(Number),
    roll(4, Shape, !Seed),
    list.map_foldl(make_work, 1 .. 3 + Shape, Work, !Seed),
    Lines = [Name ++ ": ; made up" | wrapped(Shape, Name, Work)] ++
        ending(Number).

:- func wrapped(int, string, list(string)) = list(string).

wrapped(Shape, Name, Work) =
    ( if Shape = 0 then
        ["  set r6, 3", Name ++ "_again:" | Work] ++
            ["  addc r6, r6, -1", "  bne r6, r0, " ++ Name ++ "_again"]
    else if Shape = 1 then
        ["  blt r1, r2, " ++ Name ++ "_done" | Work] ++ [Name ++ "_done:"]
    else if Shape = 2 then
        ["  push r3" | Work] ++ ["  pop r3"]
    else
        Work
    ).

:- func ending(int) = list(string).

ending(Number) =
    ( if Number mod 37 = 0 then
        ["  frob r1, r9", "  ret"]
    else if Number mod 10 = 0 then
        ["  out r1", "  ret", "  add r1, r1, r1"]
    else if Number mod 23 = 0 then
        roundabout_exit(routine_name(Number) ++ "_exit")
    else
        ["  ret"]
    ).

:- func roundabout_exit(string) = list(string).

roundabout_exit(Label) = ["  jmp " ++ Label, Label ++ ":", "  ret"].

:- pred make_work(int::in, string::out, int::in, int::out) is det.

make_work(Position, Line, !Seed) :-
    roll(100, Chance, !Seed),
    roll(25, Pair, !Seed),
    A = i(1 + Pair mod 5),
    B = i(1 + Pair / 5),
    ( if Chance < 36 then
        Name = list.det_index0(["add", "sub", "mul", "and", "or", "xor"],
            Chance mod 6),
        Line = string.format("  %s r%d, r%d, r%d",
            [s(Name), A, B, i(1 + Position mod 5)])
    else if Chance < 56 then
        Line = string.format("  addc r%d, r%d, %d", [A, A, i(Chance - 45)])
    else if Chance < 64 then
        Line = string.format("  mov r%d, r%d", [A, B])
    else if Chance < 74 then
        Line = string.format("  set r%d, 0x%x", [A, i(Chance * Pair * 19)])
    else if Chance < 80 then
        Line = string.format("  shl r%d, r%d, %d", [A, B, i(Chance - 77)])
    else if Chance < 90 then
        Line = string.format("  store r%d, [r0 + %d]", [A, i(Chance)])
    else
        Line = string.format("  load r%d, [r0 + %d]", [A, i(Chance - 10)])
    ).

%---------------------------------------------------------------------------%
% Tokens.

:- type token
    --->    name(string)
    ;       register(int)
    ;       number(int)
    ;       mark(char).

:- func tokens(string) = list(token).

tokens(Line) = list.map(token_of, string.words(Spaced)) :-
    Spaced = list.foldl(space_out, [",", ":", "[", "]"], uncommented(Line)).

:- func uncommented(string) = string.

uncommented(Line) =
    ( if string.sub_string_search(Line, ";", At) then
        string.left(Line, At)
    else
        Line
    ).

:- func space_out(string, string) = string.

space_out(Mark, Line) = string.replace_all(Line, Mark, " " ++ Mark ++ " ").

:- func token_of(string) = token.

token_of(Word) =
    ( if read_register(Word, Register) then
        register(Register)
    else if read_number(Word, Number) then
        number(Number)
    else if string.to_char_list(Word) = [Char], not char.is_alnum(Char) then
        mark(Char)
    else
        name(Word)
    ).

:- pred read_register(string::in, int::out) is semidet.

read_register(Word, Register) :-
    string.remove_prefix("r", Word, Digits),
    string.to_int(Digits, Register),
    Register >= 0,
    Register < 8.

:- pred read_number(string::in, int::out) is semidet.

read_number(Word, Number) :-
    ( if string.remove_prefix("0x", Word, Digits) then
        read_hex(string.to_char_list(Digits), 0, Number)
    else
        string.to_int(Word, Number)
    ).

:- pred read_hex(list(char)::in, int::in, int::out) is semidet.

read_hex([], !Number).
read_hex([Char | Chars], !Number) :-
    char.hex_digit_to_int(Char, Digit),
    !:Number = !.Number * 16 + Digit,
    read_hex(Chars, !Number).

%---------------------------------------------------------------------------%
% Parsing.

:- type problem
    --->    problem(int, string).

:- type operand
    --->    in_register(int)
    ;       constant(int)
    ;       symbol(string)
    ;       memory(int, int).

:- pred parse_source(list(string)::in, list(statement)::out,
    list(problem)::out) is det.

parse_source(Lines, Statements, Problems) :-
    list.foldl3(parse_line, Lines, 1, _, [], Backwards, [], Found),
    list.reverse(Backwards, Statements),
    list.reverse(Found, Problems).

:- pred parse_line(string::in, int::in, int::out,
    list(statement)::in, list(statement)::out,
    list(problem)::in, list(problem)::out) is det.

parse_line(Line, Number, Number + 1, !Statements, !Problems) :-
    Tokens = tokens(Line),
    ( if Tokens = [] then
        true
    else if parse_statement(Tokens, Statement) then
        !:Statements = [Statement | !.Statements]
    else
        !:Problems = [problem(Number, string.strip(Line)) | !.Problems]
    ).

:- pred parse_statement(list(token)::in, statement::out) is semidet.

parse_statement([name(Name) | Rest], Statement) :-
    ( if Rest = [mark(':')] then
        Statement = label(Name)
    else
        parse_operands(Rest, Operands),
        ( if instruction_of(Name, Operands, Instruction) then
            Statement = real(Instruction)
        else
            pseudo_of(Name, Operands, Statement)
        )
    ).

:- pred parse_operands(list(token)::in, list(operand)::out) is semidet.

parse_operands([], []).
parse_operands([Token | Tokens], [Operand | Operands]) :-
    parse_operand(Token, Operand, Tokens, Rest),
    (
        Rest = [],
        Operands = []
    ;
        Rest = [mark(',') | More],
        parse_operands(More, Operands)
    ).

:- pred parse_operand(token::in, operand::out,
    list(token)::in, list(token)::out) is semidet.

parse_operand(register(Register), in_register(Register), !Tokens).
parse_operand(number(Number), constant(Number), !Tokens).
parse_operand(name(Name), symbol(Name), !Tokens).
parse_operand(mark('['), memory(Base, Offset), Tokens, Rest) :-
    Tokens = [register(Base), mark('+'), number(Offset), mark(']') | Rest].

:- pred instruction_of(string::in, list(operand)::in,
    instruction(string)::out) is semidet.

instruction_of(Name, Operands, Instruction) :-
    ( if operation_named(Name, Operation) then
        Operands = [in_register(To), in_register(A), in_register(B)],
        Instruction = compute(Operation, To, A, B)
    else if condition_named(Name, Condition) then
        Operands = [in_register(A), in_register(B), symbol(Target)],
        Instruction = branch(Condition, A, B, Target)
    else
        other_instruction(Name, Operands, Instruction)
    ).

:- pred other_instruction(string::in, list(operand)::in,
    instruction(string)::out) is semidet.

other_instruction("addc", [in_register(To), in_register(From), constant(N)],
        add_constant(To, From, N)) :-
    fits_field(N).
other_instruction("shl", [in_register(To), in_register(From), constant(N)],
        shift(To, From, N)).
other_instruction("load", [in_register(To), memory(Base, Offset)],
        load(To, Base, Offset)).
other_instruction("store", [in_register(From), memory(Base, Offset)],
        store(From, Base, Offset)).
other_instruction("call", [symbol(Target)], call(Target)).
other_instruction("ret", [], return).
other_instruction("out", [in_register(From)], output(From)).
other_instruction("halt", [], halt).

:- pred pseudo_of(string::in, list(operand)::in, statement::out) is semidet.

pseudo_of("mov", [in_register(To), in_register(From)], move(To, From)).
pseudo_of("set", [in_register(To), constant(N)], set_to(To, N)).
pseudo_of("jmp", [symbol(Target)], jump(Target)).
pseudo_of("push", [in_register(From)], push(From)).
pseudo_of("pop", [in_register(To)], pop(To)).

:- pred operation_named(string, operation).
:- mode operation_named(in, out) is semidet.
:- mode operation_named(out, in) is det.

operation_named("add", add).
operation_named("sub", sub).
operation_named("mul", mul).
operation_named("and", bit_and).
operation_named("or", bit_or).
operation_named("xor", bit_xor).

:- pred condition_named(string, condition).
:- mode condition_named(in, out) is semidet.
:- mode condition_named(out, in) is det.

condition_named("beq", equal).
condition_named("bne", unequal).
condition_named("blt", less).

    % A constant in an instruction has twelve bits, with its sign.
:- pred fits_field(int::in) is semidet.

fits_field(N) :-
    N >= -2048,
    N < 2048.

%---------------------------------------------------------------------------%
% Pseudo-instructions.

:- func expand(statement) = list(item).

expand(label(Name)) = [place(Name)].
expand(real(Instruction)) = [code(Instruction)].
expand(move(To, From)) = [code(add_constant(To, From, 0))].
expand(set_to(To, Value)) = load_constant(To, word(Value)).
expand(jump(Target)) = [code(branch(equal, 0, 0, Target))].
expand(push(From)) = [
    code(add_constant(stack_pointer, stack_pointer, -1)),
    code(store(From, stack_pointer, 0))
].
expand(pop(To)) = [
    code(load(To, stack_pointer, 0)),
    code(add_constant(stack_pointer, stack_pointer, 1))
].

:- func load_constant(int, int) = list(item).

load_constant(To, Value) =
    ( if fits_field(Value) then
        [code(add_constant(To, 0, Value))]
    else
        [code(add_constant(To, 0, Value / 256)),
        code(shift(To, To, 8)),
        code(add_constant(To, To, Value mod 256))]
    ).

%---------------------------------------------------------------------------%
% Improving the code, through a window of two items.

:- type saving
    --->    useless
    ;       unreachable
    ;       folded
    ;       overwritten
    ;       jump_to_next.

:- type tally(Key) == map(Key, int).

:- pred count(Key::in, tally(Key)::in, tally(Key)::out) is det.

count(Key, !Tally) :-
    ( if map.search(!.Tally, Key, Old) then
        map.det_update(Key, Old + 1, !Tally)
    else
        map.det_insert(Key, 1, !Tally)
    ).

:- pred improve(list(item)::in, list(item)::out, tally(saving)::out) is det.

improve(Items, Improved, Savings) :-
    list.foldl2(add_item, Items, [], Backwards, map.init, Savings),
    list.reverse(Backwards, Improved).

:- pred add_item(item::in, list(item)::in, list(item)::out,
    tally(saving)::in, tally(saving)::out) is det.

add_item(Item, !Items, !Savings) :-
    ( if Item = code(Instruction), is_useless(Instruction) then
        count(useless, !Savings)
    else if
        !.Items = [code(Previous) | Earlier],
        rewrite(Previous, Item, Saving, Kept)
    then
        count(Saving, !Savings),
        !:Items = [Kept | Earlier]
    else
        !:Items = [Item | !.Items]
    ).

:- pred is_useless(instruction(string)::in) is semidet.

is_useless(add_constant(Register, Register, 0)).
is_useless(shift(Register, Register, 0)).
is_useless(compute(bit_and, Register, Register, Register)).
is_useless(compute(bit_or, Register, Register, Register)).

:- pred rewrite(instruction(string)::in, item::in, saving::out, item::out)
    is semidet.

rewrite(Previous, place(Name), jump_to_next, place(Name)) :-
    Previous = branch(_, _, _, Name).
rewrite(Previous, code(Next), Saving, code(Kept)) :-
    ( if never_goes_on(Previous) then
        Saving = unreachable,
        Kept = Previous
    else if
        Previous = add_constant(To, From, First),
        Next = add_constant(To, To, Second),
        fits_field(First + Second)
    then
        Saving = folded,
        Kept = add_constant(To, From, First + Second)
    else
        written(Previous) = yes(Register),
        written(Next) = yes(Register),
        not list.member(Register, read(Next)),
        Saving = overwritten,
        Kept = Next
    ).

:- pred never_goes_on(instruction(string)::in) is semidet.

never_goes_on(return).
never_goes_on(halt).
never_goes_on(branch(equal, Register, Register, _)).

:- func written(instruction(Target)) = maybe(int).

written(compute(_, To, _, _)) = yes(To).
written(add_constant(To, _, _)) = yes(To).
written(shift(To, _, _)) = yes(To).
written(load(To, _, _)) = yes(To).
written(store(_, _, _)) = no.
written(branch(_, _, _, _)) = no.
written(call(_)) = no.
written(return) = no.
written(output(_)) = no.
written(halt) = no.

:- func read(instruction(Target)) = list(int).

read(compute(_, _, A, B)) = [A, B].
read(add_constant(_, From, _)) = [From].
read(shift(_, From, _)) = [From].
read(load(_, Base, _)) = [Base].
read(store(From, Base, _)) = [From, Base].
read(branch(_, A, B, _)) = [A, B].
read(call(_)) = [].
read(return) = [].
read(output(From)) = [From].
read(halt) = [].

%---------------------------------------------------------------------------%
% Symbols.

:- type symbols == map(string, int).

:- func lay_out(list(item)) = symbols.

lay_out(Items) = Symbols :-
    list.foldl2(locate, Items, 0, _, map.init, Symbols).

:- pred locate(item::in, int::in, int::out, symbols::in, symbols::out) is det.

locate(place(Name), Address, Address, !Symbols) :-
    map.set(Name, Address, !Symbols).
locate(code(_), Address, Address + 1, !Symbols).

:- func references(list(item)) = tally(string).

references(Items) = Tally :-
    list.filter_map(target_of, Items, Targets),
    list.foldl(count, Targets, map.init, Tally).

:- pred target_of(item::in, string::out) is semidet.

target_of(code(branch(_, _, _, Target)), Target).
target_of(code(call(Target)), Target).

    % A name that is not defined stands for the start.
:- func address_of(symbols, string) = int.

address_of(Symbols, Name) =
    ( if map.search(Symbols, Name, Address) then Address else 0 ).

%---------------------------------------------------------------------------%
% Encoding. A word has an opcode of five bits, two registers of three, and a
% field of twelve. A branch is relative to the next instruction.

:- func encode_all(symbols, list(item)) = list(int).

encode_all(Symbols, Items) = Words :-
    Instructions = list.filter_map(instruction_in, Items),
    list.map_foldl(encode_at(Symbols), Instructions, Words, 0, _).

:- func instruction_in(item) = instruction(string) is semidet.

instruction_in(code(Instruction)) = Instruction.

:- pred encode_at(symbols::in, instruction(string)::in, int::out,
    int::in, int::out) is det.

encode_at(Symbols, Instruction, Word, Address, Next) :-
    Next = Address + 1,
    Word = encode(Symbols, Next, Instruction).

:- func encode(symbols, int, instruction(string)) = int.

encode(_, _, compute(Operation, To, A, B)) = pack(Opcode, To, A, B) :-
    operation_code(Operation, Opcode).
encode(_, _, add_constant(To, From, N)) = pack(8, To, From, N).
encode(_, _, shift(To, From, N)) = pack(9, To, From, N).
encode(_, _, load(To, Base, Offset)) = pack(10, To, Base, Offset).
encode(_, _, store(From, Base, Offset)) = pack(11, From, Base, Offset).
encode(Symbols, Next, branch(Condition, A, B, Target)) = Word :-
    condition_code(Condition, Opcode),
    Word = pack(Opcode, A, B, address_of(Symbols, Target) - Next).
encode(Symbols, Next, call(Target)) =
    pack(20, 0, 0, address_of(Symbols, Target) - Next).
encode(_, _, return) = pack(21, 0, 0, 0).
encode(_, _, output(From)) = pack(22, From, 0, 0).
encode(_, _, halt) = pack(31, 0, 0, 0).

:- func pack(int, int, int, int) = int.

pack(Opcode, A, B, Field) = ((Opcode * 8 + A) * 8 + B) * 4096 + Field mod 4096.

:- pred operation_code(operation, int).
:- mode operation_code(in, out) is det.
:- mode operation_code(out, in) is semidet.

operation_code(add, 1).
operation_code(sub, 2).
operation_code(mul, 3).
operation_code(bit_and, 4).
operation_code(bit_or, 5).
operation_code(bit_xor, 6).

:- pred condition_code(condition, int).
:- mode condition_code(in, out) is det.
:- mode condition_code(out, in) is semidet.

condition_code(equal, 16).
condition_code(unequal, 17).
condition_code(less, 18).

:- func decode(int) = instruction(int).

decode(Word) = Instruction :-
    Opcode = Word / 262144,
    A = (Word / 32768) mod 8,
    B = (Word / 4096) mod 8,
    Field = signed(Word mod 4096),
    ( if operation_code(Operation, Opcode) then
        Instruction = compute(Operation, A, B, Field mod 8)
    else if condition_code(Condition, Opcode) then
        Instruction = branch(Condition, A, B, Field)
    else if decode_other(Opcode, A, B, Field, Other) then
        Instruction = Other
    else
        Instruction = halt
    ).

:- pred decode_other(int::in, int::in, int::in, int::in, instruction(int)::out)
    is semidet.

decode_other(8, To, From, N, add_constant(To, From, N)).
decode_other(9, To, From, N, shift(To, From, N)).
decode_other(10, To, Base, Offset, load(To, Base, Offset)).
decode_other(11, From, Base, Offset, store(From, Base, Offset)).
decode_other(20, _, _, Offset, call(Offset)).
decode_other(21, _, _, _, return).
decode_other(22, From, _, _, output(From)).

:- func signed(int) = int.

signed(Field) = ( if Field >= 2048 then Field - 4096 else Field ).

%---------------------------------------------------------------------------%
% Basic blocks, and the registers that each reads before it writes them.

:- type block
    --->    block(
                size        :: int,
                needs       :: set(int),
                sets        :: set(int)
            ).

:- func empty_block = block.

empty_block = block(0, set.init, set.init).

:- func basic_blocks(list(item)) = list(block).

basic_blocks(Items) = list.reverse(Blocks) :-
    list.foldl2(grow_block, Items, empty_block, Last, [], Earlier),
    close_block(Last, _, Earlier, Blocks).

:- pred grow_block(item::in, block::in, block::out,
    list(block)::in, list(block)::out) is det.

grow_block(place(_), !Block, !Blocks) :-
    close_block(!Block, !Blocks).
grow_block(code(Instruction), !Block, !Blocks) :-
    !:Block = with_instruction(Instruction, !.Block),
    ( if ends_block(Instruction) then
        close_block(!Block, !Blocks)
    else
        true
    ).

:- func with_instruction(instruction(string), block) = block.

with_instruction(Instruction, block(Size, Needs0, Sets0)) = Block :-
    Read = set.delete(set.from_list(read(Instruction)), 0),
    Needs = set.union(Needs0, set.difference(Read, Sets0)),
    ( if written(Instruction) = yes(Register) then
        Sets = set.insert(Sets0, Register)
    else
        Sets = Sets0
    ),
    Block = block(Size + 1, Needs, Sets).

:- pred ends_block(instruction(string)::in) is semidet.

ends_block(branch(_, _, _, _)).
ends_block(return).
ends_block(halt).

:- pred close_block(block::in, block::out, list(block)::in, list(block)::out)
    is det.

close_block(Block, empty_block, !Blocks) :-
    ( if Block ^ size > 0 then
        !:Blocks = [Block | !.Blocks]
    else
        true
    ).

%---------------------------------------------------------------------------%
% Running the image.

:- type processor
    --->    processor(
                counter     :: int,
                registers   :: map(int, int),
                cells       :: map(int, int),
                returns     :: list(int),
                printed     :: list(int),
                is_running  :: bool
            ).

:- type profile
    --->    profile(
                steps       :: int,
                cycles      :: int,
                taken       :: int,
                last_loaded :: maybe(int)
            ).

:- type run
    --->    run(processor, profile).

:- func run(array(int), int) = run.

run(Image, Fuel) = run(Processor, Profile) :-
    Fresh = processor(0, map.init, map.init, [], [], yes),
    int.fold_up2(tick(Image), 1, Fuel, Fresh, Processor,
        profile(0, 0, 0, no), Profile).

:- pred tick(array(int)::in, int::in, processor::in, processor::out,
    profile::in, profile::out) is det.

tick(Image, _, !Processor, !Profile) :-
    Here = !.Processor ^ counter,
    ( if
        !.Processor ^ is_running = yes,
        array.semidet_lookup(Image, Here, Word)
    then
        Instruction = decode(Word),
        !Processor ^ counter := Here + 1,
        execute(Instruction, !Processor),
        Jumped = ( if !.Processor ^ counter = Here + 1 then no else yes ),
        account_for(Instruction, Jumped, !Profile)
    else
        !Processor ^ is_running := no
    ).

:- pred execute(instruction(int)::in, processor::in, processor::out) is det.

execute(compute(Operation, To, A, B), !P) :-
    assign(To, result(Operation, value(!.P, A), value(!.P, B)), !P).
execute(add_constant(To, From, N), !P) :-
    assign(To, value(!.P, From) + N, !P).
execute(shift(To, From, N), !P) :-
    assign(To, shifted(value(!.P, From), N), !P).
execute(load(To, Base, Offset), !P) :-
    assign(To, stored(!.P ^ cells, value(!.P, Base) + Offset), !P).
execute(store(From, Base, Offset), !P) :-
    Address = value(!.P, Base) + Offset,
    !P ^ cells := map.set(!.P ^ cells, Address, value(!.P, From)).
execute(branch(Condition, A, B, Offset), !P) :-
    ( if holds(Condition, value(!.P, A), value(!.P, B)) then
        !P ^ counter := !.P ^ counter + Offset
    else
        true
    ).
execute(call(Offset), !P) :-
    !P ^ returns := [!.P ^ counter | !.P ^ returns],
    !P ^ counter := !.P ^ counter + Offset.
execute(return, !P) :-
    (
        !.P ^ returns = [Address | Outer],
        !P ^ counter := Address,
        !P ^ returns := Outer
    ;
        !.P ^ returns = [],
        !P ^ is_running := no
    ).
execute(output(From), !P) :-
    !P ^ printed := [value(!.P, From) | !.P ^ printed].
execute(halt, !P) :-
    !P ^ is_running := no.

:- func value(processor, int) = int.

value(Processor, Register) = stored(Processor ^ registers, Register).

:- func stored(map(int, int), int) = int.

stored(Cells, Address) =
    ( if map.search(Cells, Address, Value) then Value else 0 ).

:- pred assign(int::in, int::in, processor::in, processor::out) is det.

assign(Register, Value, !P) :-
    ( if Register = 0 then
        true
    else
        !P ^ registers := map.set(!.P ^ registers, Register, word(Value))
    ).

:- func result(operation, int, int) = int.

result(add, A, B) = A + B.
result(sub, A, B) = A - B.
result(mul, A, B) = A * B.
result(bit_and, A, B) = A /\ B.
result(bit_or, A, B) = A \/ B.
result(bit_xor, A, B) = int.xor(A, B).

    % A negative distance shifts to the right.
:- func shifted(int, int) = int.

shifted(Value, Distance) =
    ( if Distance >= 0 then
        Value << int.min(16, Distance)
    else
        Value >> int.min(16, 0 - Distance)
    ).

:- pred holds(condition::in, int::in, int::in) is semidet.

holds(equal, A, B) :-
    A = B.
holds(unequal, A, B) :-
    A \= B.
holds(less, A, B) :-
    A < B.

    % A jump costs two cycles more, and so does using what was just loaded.
:- pred account_for(instruction(int)::in, bool::in, profile::in, profile::out)
    is det.

account_for(Instruction, Jumped, Before, After) :-
    Before = profile(Steps, Cycles, Taken, Loaded),
    Jumps = ( if Jumped = yes then 1 else 0 ),
    Cost = cycles_of(Instruction) + 2 * Jumps + stall(Loaded, Instruction),
    NowLoaded = ( if Instruction = load(To, _, _) then yes(To) else no ),
    After = profile(Steps + 1, Cycles + Cost, Taken + Jumps, NowLoaded).

:- func cycles_of(instruction(int)) = int.

cycles_of(Instruction) =
    ( if Instruction = compute(mul, _, _, _) then
        4
    else if ( Instruction = load(_, _, _) ; Instruction = store(_, _, _) ) then
        3
    else
        1
    ).

:- func stall(maybe(int), instruction(int)) = int.

stall(no, _) = 0.
stall(yes(Register), Instruction) =
    ( if list.member(Register, read(Instruction)) then 2 else 0 ).

%---------------------------------------------------------------------------%
% The image: its checksum, and its size if each word is coded by how lately
% the same word has been seen.

:- type checksum
    --->    checksum(int, int).

:- func add_word(int, checksum) = checksum.

add_word(Word, checksum(Low0, High0)) = checksum(Low, High) :-
    Low = (Low0 + Word) mod 65521,
    High = (High0 + Low) mod 65521.

:- pred compress(int::in, list(int)::in, list(int)::out, int::in, int::out)
    is det.

compress(Word, Recent0, Recent, !Bits) :-
    ( if list.index1_of_first_occurrence(Recent0, Word, Place) then
        !:Bits = !.Bits + 1 + bits_for(Place)
    else
        !:Bits = !.Bits + 24
    ),
    Recent = list.take_upto(16, [Word | list.delete_all(Recent0, Word)]).

:- func bits_for(int) = int.

bits_for(N) = ( if N =< 1 then 1 else 2 + bits_for(N / 2) ).

:- func spelt(instruction(int)) = string.

spelt(compute(Operation, To, A, B)) = Text :-
    operation_named(Name, Operation),
    Text = string.format("%s r%d, r%d, r%d", [s(Name), i(To), i(A), i(B)]).
spelt(add_constant(To, From, N)) =
    string.format("addc r%d, r%d, %d", [i(To), i(From), i(N)]).
spelt(shift(To, From, N)) =
    string.format("shl r%d, r%d, %d", [i(To), i(From), i(N)]).
spelt(load(To, Base, Offset)) =
    string.format("load r%d, [r%d + %d]", [i(To), i(Base), i(Offset)]).
spelt(store(From, Base, Offset)) =
    string.format("store r%d, [r%d + %d]", [i(From), i(Base), i(Offset)]).
spelt(branch(Condition, A, B, Offset)) = Text :-
    condition_named(Name, Condition),
    Text = string.format("%s r%d, r%d, %+d", [s(Name), i(A), i(B), i(Offset)]).
spelt(call(Offset)) = string.format("call %+d", [i(Offset)]).
spelt(return) = "ret".
spelt(output(From)) = string.format("out r%d", [i(From)]).
spelt(halt) = "halt".

%---------------------------------------------------------------------------%
% The report.

:- pred heading(string::in, io::di, io::uo) is det.

heading(Title, !IO) :-
    io.format("\n[%s]\n", [s(Title)], !IO).

:- pred figure(string::in, int::in, io::di, io::uo) is det.

figure(Label, Value, !IO) :-
    io.format("%s %d\n", [s(string.pad_right(Label, '.', 28)), i(Value)], !IO).

:- pred report_source(list(string)::in, list(problem)::in, tally(saving)::in,
    io::di, io::uo) is det.

report_source(Source, Problems, Savings, !IO) :-
    heading("source", !IO),
    figure("lines", list.length(Source), !IO),
    list.foldl(report_problem, Problems, !IO),
    map.foldl(report_saving, Savings, !IO).

:- pred report_problem(problem::in, io::di, io::uo) is det.

report_problem(problem(Number, Text), !IO) :-
    io.format("line %d is not understood: %s\n", [i(Number), s(Text)], !IO).

:- pred report_saving(saving::in, int::in, io::di, io::uo) is det.

report_saving(Saving, Count, !IO) :-
    figure("dropped as " ++ string.string(Saving), Count, !IO).

:- pred report_symbols(symbols::in, tally(string)::in, io::di, io::uo) is det.

report_symbols(Symbols, References, !IO) :-
    heading("symbols", !IO),
    figure("defined", map.count(Symbols), !IO),
    figure("used", map.count(References), !IO),
    map.foldl(report_if_unused(References), Symbols, !IO).

:- pred report_if_unused(tally(string)::in, string::in, int::in,
    io::di, io::uo) is det.

report_if_unused(References, Name, Address, !IO) :-
    ( if map.contains(References, Name) then
        true
    else
        io.format("%s, at %04x, is never used\n", [s(Name), i(Address)], !IO)
    ).

:- pred report_blocks(list(block)::in, io::di, io::uo) is det.

report_blocks(Blocks, !IO) :-
    heading("blocks", !IO),
    figure("blocks", list.length(Blocks), !IO),
    list.foldl2(measure_block, Blocks, 0, Longest, map.init, Needs),
    figure("longest", Longest, !IO),
    map.foldl(report_need, Needs, !IO).

:- pred measure_block(block::in, int::in, int::out,
    tally(int)::in, tally(int)::out) is det.

measure_block(Block, !Longest, !Needs) :-
    !:Longest = int.max(!.Longest, Block ^ size),
    set.fold(count, Block ^ needs, !Needs).

:- pred report_need(int::in, int::in, io::di, io::uo) is det.

report_need(Register, Blocks, !IO) :-
    figure("that need r" ++ string.from_int(Register), Blocks, !IO).

:- pred report_run(run::in, io::di, io::uo) is det.

report_run(run(Processor, Profile), !IO) :-
    heading("run", !IO),
    figure("instructions", Profile ^ steps, !IO),
    figure("cycles", Profile ^ cycles, !IO),
    figure("jumps", Profile ^ taken, !IO),
    figure("cells written", map.count(Processor ^ cells), !IO),
    map.foldl(report_register, Processor ^ registers, !IO),
    Printed = list.map(string.from_int, list.reverse(Processor ^ printed)),
    io.format("printed: %s\n", [s(string.join_list(" ", Printed))], !IO).

:- pred report_register(int::in, int::in, io::di, io::uo) is det.

report_register(Register, Value, !IO) :-
    io.format("r%d = %04x\n", [i(Register), i(Value)], !IO).

:- pred report_image(list(int)::in, io::di, io::uo) is det.

report_image(Words, !IO) :-
    heading("image", !IO),
    checksum(Low, High) = list.foldl(add_word, Words, checksum(1, 0)),
    list.foldl2(compress, Words, [], _, 0, Bits),
    figure("words", list.length(Words), !IO),
    figure("checksum", High * 65536 + Low, !IO),
    figure("bytes, compressed", (Bits + 7) / 8, !IO),
    Skipped = int.min(150, list.length(Words)),
    list.det_drop(Skipped, Words, Later),
    Sample = list.take_upto(60, Later),
    list.foldl2(report_word, Sample, Skipped, _, !IO).

:- pred report_word(int::in, int::in, int::out, io::di, io::uo) is det.

report_word(Word, Address, Address + 1, !IO) :-
    io.format("%04x  %06x  %s\n",
        [i(Address), i(Word), s(spelt(decode(Word)))], !IO).
