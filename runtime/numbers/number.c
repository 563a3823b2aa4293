// Arithmetic whose type is chosen as it runs.
#include "runtime/numbers/format.h"
#include "runtime/runtime.h"

Number number_from_single(double x)
{
    return (Number){numbers->widen(x), false};
}

Number number_from_double(Double x)
{
    return (Number){x, true};
}

double number_to_single(Number x)
{
    return numbers->narrow(x.value);
}

Double number_to_double(Number x)
{
    return x.value;
}

Number number_from_real(double x)
{
    return (Number){BITS_OF(x), true};
}

double number_to_real(Number x)
{
    return (DoubleBits){.bits = x.value}.value;
}

Number number_from_extended(Extended x)
{
    return number_from_real(extended_to_real(x));
}

Extended number_to_extended(Number x)
{
    return TO_EXTENDED(number_to_real(x));
}

static Number combine(Number a, Number b, double on_singles(double, double),
                      Double on_doubles(Double, Double))
{
    if (a.is_double || b.is_double)
        return number_from_double(on_doubles(a.value, b.value));
    return number_from_single(on_singles(number_to_single(a), number_to_single(b)));
}

Number number_add(Number a, Number b)
{
    return combine(a, b, numbers->add, numbers->add_doubles);
}

Number number_subtract(Number a, Number b)
{
    return number_add(a, number_negate(b));
}

Number number_multiply(Number a, Number b)
{
    return combine(a, b, numbers->multiply, numbers->multiply_doubles);
}

Number number_divide(Number a, Number b)
{
    return combine(a, b, numbers->divide, numbers->divide_doubles);
}

// The rest are exact, so a single stays one.

Number number_negate(Number x)
{
    return (Number){x.value == 0 ? 0 : x.value ^ numbers->sign_bit, x.is_double};
}

Number number_abs(Number x)
{
    return (Number){x.value & ~numbers->sign_bit, x.is_double};
}

Number number_int(Number x)
{
    return (Number){numbers->floor_double(x.value), x.is_double};
}

Number number_fix(Number x)
{
    Number size = number_int(number_abs(x));
    return x.value & numbers->sign_bit ? number_negate(size) : size;
}
