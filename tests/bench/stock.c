/* Hand port of stock.pc.bas. */
#include <stdio.h>
#include <string.h>

int main(void)
{
    int repeats, sum = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int r = 1; r <= repeats; r++) {
        FILE *file = fopen("STOCK.TXT", "w+");
        if (!file)
            return 1;
        for (int i = 1; i <= 2000; i++)
            fprintf(file, "\"SPARE PART %c\",%d,%d\r\n", 'A' + i % 26, i, (i + r) % 997);
        char text[256];
        rewind(file);
        for (int number, count; fscanf(file, " \"%255[^\"]\",%d,%d", text, &number, &count) == 3;)
            sum = (sum * 31 + text[strlen(text) - 1] + number + count) % 65521;
        rewind(file);
        while (fgets(text, sizeof text, file))
            sum += (int)strlen(text) - 2;
        fclose(file);
    }
    remove("STOCK.TXT");
    printf("CHECKSUM %d\n", sum);
    return 0;
}
