% Terms that are integers.

:- module term_int.
:- interface.

:- import_module term.

    % The value of a term that is an int written in decimal.
:- pred decimal_term_to_int(term(T)::in, int::out) is semidet.

    % The value of a term that is an integer of this type, and within its range.
:- pred term_to_int(term(T)::in, int::out) is semidet.
:- pred term_to_int8(term(T)::in, int8::out) is semidet.
:- pred term_to_int16(term(T)::in, int16::out) is semidet.
:- pred term_to_int32(term(T)::in, int32::out) is semidet.
:- pred term_to_int64(term(T)::in, int64::out) is semidet.
:- pred term_to_uint(term(T)::in, uint::out) is semidet.
:- pred term_to_uint8(term(T)::in, uint8::out) is semidet.
:- pred term_to_uint16(term(T)::in, uint16::out) is semidet.
:- pred term_to_uint32(term(T)::in, uint32::out) is semidet.
:- pred term_to_uint64(term(T)::in, uint64::out) is semidet.

    % An integer as a term.
:- func int_to_decimal_term(int, term.context) = term(T).
:- func int8_to_decimal_term(int8, term.context) = term(T).
:- func int16_to_decimal_term(int16, term.context) = term(T).
:- func int32_to_decimal_term(int32, term.context) = term(T).
:- func int64_to_decimal_term(int64, term.context) = term(T).
:- func uint_to_decimal_term(uint, term.context) = term(T).
:- func uint8_to_decimal_term(uint8, term.context) = term(T).
:- func uint16_to_decimal_term(uint16, term.context) = term(T).
:- func uint32_to_decimal_term(uint32, term.context) = term(T).
:- func uint64_to_decimal_term(uint64, term.context) = term(T).

:- implementation.

:- import_module list.
:- use_module integer.

decimal_term_to_int(Term, N) :-
    Term = functor(integer(base_10, _, _, _), _, _),
    term_int.term_to_int(Term, N).

term_to_int(Term, N) :- integer.to_int(value(Term, signed, size_word), N).
term_to_int8(Term, N) :- integer.to_int8(value(Term, signed, size_8_bit), N).
term_to_int16(Term, N) :- integer.to_int16(value(Term, signed, size_16_bit), N).
term_to_int32(Term, N) :- integer.to_int32(value(Term, signed, size_32_bit), N).
term_to_int64(Term, N) :- integer.to_int64(value(Term, signed, size_64_bit), N).
term_to_uint(Term, N) :- integer.to_uint(value(Term, unsigned, size_word), N).
term_to_uint8(Term, N) :- integer.to_uint8(value(Term, unsigned, size_8_bit), N).
term_to_uint16(Term, N) :- integer.to_uint16(value(Term, unsigned, size_16_bit), N).
term_to_uint32(Term, N) :- integer.to_uint32(value(Term, unsigned, size_32_bit), N).
term_to_uint64(Term, N) :- integer.to_uint64(value(Term, unsigned, size_64_bit), N).

int_to_decimal_term(N, Place) = decimal(integer.integer(N), signed, size_word, Place).
int8_to_decimal_term(N, Place) = decimal(integer.from_int8(N), signed, size_8_bit, Place).
int16_to_decimal_term(N, Place) = decimal(integer.from_int16(N), signed, size_16_bit, Place).
int32_to_decimal_term(N, Place) = decimal(integer.from_int32(N), signed, size_32_bit, Place).
int64_to_decimal_term(N, Place) = decimal(integer.from_int64(N), signed, size_64_bit, Place).
uint_to_decimal_term(N, Place) = decimal(integer.from_uint(N), unsigned, size_word, Place).
uint8_to_decimal_term(N, Place) = decimal(integer.from_uint8(N), unsigned, size_8_bit, Place).
uint16_to_decimal_term(N, Place) = decimal(integer.from_uint16(N), unsigned, size_16_bit, Place).
uint32_to_decimal_term(N, Place) = decimal(integer.from_uint32(N), unsigned, size_32_bit, Place).
uint64_to_decimal_term(N, Place) = decimal(integer.from_uint64(N), unsigned, size_64_bit, Place).

:- func value(term(T)::in, signedness::in, integer_size::in) = (integer.integer::out) is semidet.
value(functor(integer(_, Value, Sign, Size), [], _), Sign, Size) = Value.

:- func decimal(integer.integer, signedness, integer_size, term.context) = term(T).
decimal(Value, Sign, Size, Place) = functor(integer(base_10, Value, Sign, Size), [], Place).
