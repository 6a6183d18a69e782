% Floating point numbers, in IEEE double precision.

:- module float.
:- interface.

    % Addition, subtraction and multiplication.
:- func (float::in) + (float::in) = (float::uo) is det.
:- func (float::in) - (float::in) = (float::uo) is det.
:- func (float::in) * (float::in) = (float::uo) is det.

    % Division. `/' throws on a zero divisor.
:- func (float::in) / (float::in) = (float::uo) is det.
:- func unchecked_quotient(float::in, float::in) = (float::uo) is det.

    % Unary plus and minus.
:- func + (float::in) = (float::uo) is det.
:- func - (float::in) = (float::uo) is det.

    % Comparisons.
:- pred (float::in) < (float::in) is semidet.
:- pred (float::in) =< (float::in) is semidet.
:- pred (float::in) >= (float::in) is semidet.
:- pred (float::in) > (float::in) is semidet.

    % The float nearest to an integer.
:- func float(int) = float.
:- func from_int8(int8) = float.
:- func from_int16(int16) = float.
:- func from_uint8(uint8) = float.
:- func from_uint16(uint16) = float.
:- func cast_from_int32(int32) = float.
:- func cast_from_int64(int64) = float.
:- func cast_from_uint32(uint32) = float.
:- func cast_from_uint64(uint64) = float.

    % Round up, down, to the nearest (halves go up), and towards zero.
:- func ceiling_to_int(float) = int.
:- func floor_to_int(float) = int.
:- func round_to_int(float) = int.
:- func truncate_to_int(float) = int.

    % The absolute value.
:- func abs(float) = float.

    % The larger, and the smaller, of two numbers.
:- func max(float, float) = float.
:- func min(float, float) = float.

    % A number raised to a whole power. Throws for zero to a negative power.
:- func pow(float, int) = float.

    % A hash value, which is never negative.
:- func hash(float) = int.
:- pred hash(float::in, int::out) is det.

    % Tests for infinities, not-a-number and zero.
:- pred is_infinite(float::in) is semidet.
:- pred is_inf(float::in) is semidet.
:- pred is_nan(float::in) is semidet.
:- pred is_nan_or_infinite(float::in) is semidet.
:- pred is_nan_or_inf(float::in) is semidet.
:- pred is_finite(float::in) is semidet.
:- pred is_zero(float::in) is semidet.

    % The largest finite float, the least normal positive one, and infinity.
:- func max = float.
:- func min = float.
:- func infinity = float.

    % The gap between 1.0 and the next float.
:- func epsilon = float.

    % The parameters of the format.
:- func radix = int.
:- func mantissa_digits = int.
:- func min_exponent = int.
:- func max_exponent = int.

    % The bits of a number in single or double precision, as a decimal integer.
:- func float32_bits_string(float::in) = (string::uo) is det.
:- func float64_bits_string(float::in) = (string::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

max(A, B) = ( if A >= B then A else B ).

min(A, B) = ( if A =< B then A else B ).

hash(Number, hash(Number)).

max = 1.7976931348623157e308.

min = 2.2250738585072014e-308.

epsilon = 2.220446049250313e-16.

radix = 2.

mantissa_digits = 53.

min_exponent = -1021.

max_exponent = 1024.

:- pragma external_func((+)/2).
:- pragma external_func((-)/2).
:- pragma external_func((*)/2).
:- pragma external_func((/)/2).
:- pragma external_func(unchecked_quotient/2).
:- pragma external_func((+)/1).
:- pragma external_func((-)/1).
:- pragma external_pred((<)/2).
:- pragma external_pred((=<)/2).
:- pragma external_pred((>=)/2).
:- pragma external_pred((>)/2).
:- pragma external_func(float/1).
:- pragma external_func(from_int8/1).
:- pragma external_func(from_int16/1).
:- pragma external_func(from_uint8/1).
:- pragma external_func(from_uint16/1).
:- pragma external_func(cast_from_int32/1).
:- pragma external_func(cast_from_int64/1).
:- pragma external_func(cast_from_uint32/1).
:- pragma external_func(cast_from_uint64/1).
:- pragma external_func(ceiling_to_int/1).
:- pragma external_func(floor_to_int/1).
:- pragma external_func(round_to_int/1).
:- pragma external_func(truncate_to_int/1).
:- pragma external_func(abs/1).
:- pragma external_func(pow/2).
:- pragma external_func(hash/1).
:- pragma external_pred(is_infinite/1).
:- pragma external_pred(is_inf/1).
:- pragma external_pred(is_nan/1).
:- pragma external_pred(is_nan_or_infinite/1).
:- pragma external_pred(is_nan_or_inf/1).
:- pragma external_pred(is_finite/1).
:- pragma external_pred(is_zero/1).
:- pragma external_func(infinity/0).
:- pragma external_func(float32_bits_string/1).
:- pragma external_func(float64_bits_string/1).
