/* Hand port of ledger.pc.bas. Like typein, it holds the file in memory until it is closed. */
#include <stdio.h>

enum { ACCOUNTS = 500 };

typedef struct {
    char name[28];
    short balance, count;
} Account;

static Account accounts[ACCOUNTS];

int main(void)
{
    int repeats, sum = 0, at = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int i = 0; i < ACCOUNTS; i++) {
        snprintf(accounts[i].name, sizeof accounts[i].name, "ACCOUNT %d", i + 1);
        accounts[i].balance = (short)(i + 1);
    }
    for (int r = 1; r <= repeats; r++)
        for (int i = 1; i <= 100; i++) {
            at = (at * 21 + 7) % ACCOUNTS;
            Account *account = &accounts[at];
            account->balance = (short)((account->balance + i) % 10000);
            account->count = (short)((account->count + 1) % 100);
            sum = (sum * 31 + account->balance + account->count + account->name[8]) % 65521;
        }
    FILE *file = fopen("LEDGER.DAT", "w");
    if (!file)
        return 1;
    fwrite(accounts, sizeof accounts, 1, file);
    fclose(file);
    remove("LEDGER.DAT");
    printf("CHECKSUM %d\n", sum);
    return 0;
}
