/* Hand port of scroll.pc.bas. It keeps no screen. */
#include <stdio.h>

int main(void)
{
    const char *text = "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG, AND BACK AGAIN";
    int repeats, sum = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int r = 1; r <= repeats; r++)
        for (int i = 1; i <= 50; i++) {
            printf("%*s%.*s*\n", i % 16, "", 9 + i, text);
            sum = (sum * 31 + i) % 65521;
        }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
