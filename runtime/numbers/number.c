// Arithmetic whose type is chosen as it runs.
#include "runtime/runtime.h"

Number number_from_single(double x)
{
    return (Number){double_from_single(x), false};
}

Number number_from_double(Double x)
{
    return (Number){x, true};
}

double number_to_single(Number x)
{
    return double_to_single(x.value);
}

Double number_to_double(Number x)
{
    return x.value;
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
    return combine(a, b, single_add, double_add);
}

Number number_subtract(Number a, Number b)
{
    return number_add(a, number_negate(b));
}

Number number_multiply(Number a, Number b)
{
    return combine(a, b, single_multiply, double_multiply);
}

Number number_divide(Number a, Number b)
{
    return combine(a, b, single_divide, double_divide);
}

// The rest are exact, so a single stays one.

Number number_negate(Number x)
{
    return (Number){double_negate(x.value), x.is_double};
}

Number number_abs(Number x)
{
    return (Number){double_abs(x.value), x.is_double};
}

Number number_int(Number x)
{
    return (Number){double_int(x.value), x.is_double};
}

Number number_fix(Number x)
{
    return (Number){double_fix(x.value), x.is_double};
}
