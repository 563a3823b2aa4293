/* Hand port of strings.bas. */
#include <stdio.h>
#include <string.h>

static int is_vowel(char c)
{
    int found = 0;
    for (int q = 0; q < 5; q++)
        if (c == "AEIOU"[q])
            found = 1;
    return found;
}

/* Writes the word in Pig Latin and returns the number of characters written. */
static int pig_latin(char *out, const char *word, int len)
{
    int j = 0;
    while (!is_vowel(word[j]) && j < len - 1)
        j++;
    memcpy(out, word + j, len - j);
    if (j == 0) {
        memcpy(out + len, "WAY ", 4); // NOLINT(bugprone-not-null-terminated-result)
        return len + 4;
    }
    memcpy(out + len - j, word, j);
    memcpy(out + len, "AY ", 3); // NOLINT(bugprone-not-null-terminated-result)
    return len + 3;
}

int main(void)
{
    char text[] = "THE QUICK BROWN FOX JUMPS OVER A LAZY DOG AND EATS ALL MY STRING SPACE ";
    char word[256], pig[256], back[256], coded[256];
    int len = strlen(text), repeats, sum = 0, key = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    while (repeats-- > 0) {
        char first = text[0];
        memmove(text, text + 1, len - 1);
        text[len - 1] = first;
        if (++key > 25)
            key = 1;

        int n = 0, w = 0, total = 0;
        for (int i = 0; i <= len; i++) {
            if (i < len && text[i] != ' ') {
                word[w++] = text[i];
            } else if (w > 0) {
                n += pig_latin(pig + n, word, w);
                w = 0;
            }
        }
        for (int i = 0; i < n; i++)
            back[n - 1 - i] = pig[i];
        for (int i = 0; i < n; i++) {
            int c = (unsigned char)back[i];
            if (c != ' ' && (c += key) > 'Z')
                c -= 26;
            coded[i] = c;
        }
        for (int i = 0; i < n; i++)
            total += (i + 1) * coded[i];
        if (memcmp(coded, coded + n - 8, 8) < 0)
            total++;
        sum = (sum * 31 + total) % 65521;
    }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
