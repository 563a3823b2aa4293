/* Hand port of recursion.qb.bas. */
#include <stdio.h>

static int ackermann(int m, int n)
{
    if (m == 0)
        return n + 1;
    return ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
}

static int divisor(int a, int b)
{
    return b == 0 ? a : divisor(b, a % b);
}

static int fibonacci(int n)
{
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

int main(void)
{
    int repeats, sum = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int r = 1; r <= repeats; r++) {
        sum = (sum * 31 + fibonacci(15 + r % 3) + ackermann(2, 10 + r % 7)) % 65521;
        for (int i = 1; i <= 100; i++)
            sum += divisor(sum, i * 360);
        sum %= 65521;
    }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
