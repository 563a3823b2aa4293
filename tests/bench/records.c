/* Hand port of records.qb.bas. */
#include <stdio.h>
#include <string.h>

enum { STAFF = 200, TAG = 8 };

typedef struct {
    char tag[TAG];
    short age;
    int pay;
} Person;

static Person people[STAFF + 1];

static int find(const char *tag)
{
    int low = 1;
    for (int high = STAFF; low < high;) {
        int middle = (low + high) / 2;
        if (memcmp(people[middle].tag, tag, TAG) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void sort(void)
{
    for (int gap = STAFF / 2; gap > 0; gap /= 2)
        for (int i = gap + 1; i <= STAFF; i++)
            for (int j = i - gap; j >= 1 && memcmp(people[j].tag, people[j + gap].tag, TAG) > 0;
                 j -= gap) {
                Person held = people[j];
                people[j] = people[j + gap];
                people[j + gap] = held;
            }
}

int main(void)
{
    int repeats, sum = 0, seed = 1;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int r = 1; r <= repeats; r++) {
        for (int i = 1; i <= STAFF; i++) {
            for (int j = 0; j < TAG; j++) {
                seed = (seed * 75 + 74) % 65537;
                people[i].tag[j] = (char)('A' + seed % 26);
            }
            people[i].age = (short)(18 + seed % 47);
            people[i].pay = seed;
        }
        sort();
        for (int i = 1; i <= STAFF; i += 3) {
            const Person *found = &people[find(people[i].tag)];
            sum = (sum * 31 + found->age + found->pay) % 65521;
        }
    }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
