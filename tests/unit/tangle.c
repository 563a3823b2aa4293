// A listing starts from well-nested loops and subroutines, which the optimiser makes plain, and
// gets a few statements that break the nesting.
//
// Each step of it is two lines. Jumps go to the first, which ends the run by chance, so no cycle
// lasts. That uses RND, as CLEAR and RUN would reset a counter.
#include "tests/unit/tangle.h"

#include "tests/unit/chance.h"

#include <string.h>

enum { SECTIONS = 5, HANDLER = SECTIONS - 1, SECTION_LINES = 1000, STEP_LINES = 10, STEPS = 8 };
enum { DEPTH_LIMIT = 4, LOOP_LIMIT = 3 };

// A rule's choices are parted by `|`. In them, a small letter stands for the rule of that name.
static const char *const rules[128] = {
    ['v'] = "A|B|C|I|J|K|A|B|I|N%|M%",
    ['i'] = "I|J|K|I|J|N%|A",
    ['k'] = "0|1|1|2|2|3|4|5|7|10|-1|-3",
    ['h'] =
        ("k|11|255|256|32766|32767|-32768|32768|4096|4097|8388607!|8388608!|-8388609!|16777215!|"
         "16777216!|16777218!|1E10|1E38|-8E37|.5|-2.5"),
    ['x'] = "0|1|2|3|J|K|(vAND7)|(eAND3)|I+1|ABS(v)",
    ['p'] = "v|v|v|v|P(x)|Q%(x)|R(x,x)",
    ['e'] =
        ("k|v|v|v|h|p|e+e|v+k|v-e|e*k|v*e|(e)|-v|INT(e/n)|v-INT(v/n)*n|A-INT(A/n)*B|"
         "A-INT(A/7)*7|I-B*INT(I/B)|ABS(e)|SGN(e)|FIX(e)|(c)|(vANDk)|(vORe)|(NOTv)|RND(5)|LEN(t)"),
    ['n'] = "2|3|-2|10|7|1000|4097|(2*INT(v)+1)",
    ['r'] = "<|>|=|<>|<=|>=",
    ['c'] = "vrk|vrk|vrv|vrh|ere|vrkANDere|vrkORvrh|NOTvrk|v|RND(2)=1|trt",
    ['w'] = "S$|T$|S$|U$(x)",
    ['t'] = ("w|w|w|\"\"|\"A\"|\"BCD\"|t+t|CHR$(65+(vAND7))|MID$(w,1+x,1)|MID$(t,2)|LEFT$(t,x)|"
             "RIGHT$(t,2)|STR$(v)|STRING$(x,66)"),
    ['f'] = "1TO3|0TO4|0TO10|1TO2|3TO0STEP-1|1TO7STEP3|kTOk|vTO5|1TO(vAND3)|1TO2STEP.5|eTOeSTEPn",
    // Statements, by theme.
    ['a'] = "p=e|p=e|v=v+k|v=k|v=h|v=v*n|PRINTe;|PRINTp;|IFcTHENa|IFcTHENaELSEa|a:a",
    ['s'] = ("w=t|w=t|S$=S$+t|T$=CHR$(66)+T$|S$=S$+MID$(T$,1+x,1)|PRINTt;|PRINTFRE(\"\");|"
             "IFw<>\"\"THENv=ASC(w)|v=VAL(t)|w=LEFT$(w,3)"),
    ['d'] = ("READp|READw|READv,p|RESTORE|IFRND(9)=1THENDIMP(x)|"
             "IFRND(9)=1THENDIMR(3,x),Q%(12)"),
    ['y'] = "DEFINTA-C|DEFINTI-K|DEFSNGA-K|DEFINTP|DEFDBLB|DEFSNGI",
    ['m'] = ("B=B:PRINTPEEK(VARPTR(B)+(vAND3));|N%=N%:POKEVARPTR(N%),vAND7|PRINTVARPTR(P(x));|"
             "POKEVARPTR(P(1))+3,130|POKE16000,vAND63|v=PEEK(16000)|PRINTMEM;|"
             "PRINTPEEK(16635);PEEK(16598);|"
             "S$=t:PRINTPEEK(VARPTR(S$)+1);|"
             "T$=t+\"X\":POKEPEEK(VARPTR(T$)+1)+256*PEEK(VARPTR(T$)+2)-65536,90"),
    ['o'] = "ONERRORGOTO4000|ONERRORGOTO4000|ONERRORGOTO0|ERROR5|v=1/v",
    // Those that break the nesting. `l` is any step, and `g` the start of a subroutine.
    ['j'] = ("GOTOl|GOSUBl|GOSUBg|ONxGOTOl,l|ONxGOSUBg,l,g|RETURN|NEXT|NEXTi|NEXTi,i|FORi=f|FORi=f|"
             "GOTOl|CLEAR|CLEAR40|RUN|RUNl"),
    ['b'] = "j|IFcTHENj|IFcTHENj|IFRND(3)=1THENj|IFcTHENaELSEj",
    ['g'] = "1000|2000|3000",
    ['z'] = "RESUMENEXT|RESUMENEXT|RESUMENEXT|RESUMEl|IFRND(2)=1THENRESUMEELSERESUMENEXT|GOTOl",
};

// The same for QBasic, where what misleads is a variable with two names, or a number that is
// rounded too soon.
static const char *const structured_rules[128] = {
    ['v'] = "A|B|X|X|Y|I|J|N%|M%|K&|C|D#",
    ['k'] = "0|1|1|2|2|3|4|5|7|10|-1|-3",
    ['h'] = "k|k|255|32767|4097|8388609|16777215!|16777216!|16777217|1E10|1E-38|.5|-2.5|.1|.7#",
    ['x'] = "1|2|3|J AND 7|(v AND 3) + 1|I + 1",
    ['u'] = "A|B|X|Y|C|I|P(x)|R.S",
    ['p'] = "v|v|v|u|Q%(x)|R.W",
    ['e'] = ("v|k|v|h|p|e + e|v + k|v - e|e * k|v * e|(e)|-v|v * v - u * u|u - u + u|u * u * (1 - "
             "u)|u + u / (u * u + 1)|SQR(u * u + u * u) - u|(u + u) / n|u * SIN(u) - u * COS(u)|2 "
             "* u * u + h|"
             "INT(e / n)|A - INT(A / n) * n|X - 7 * INT(X / 7)|INT(u * u)|INT(u / n + .5)|e / "
             "n|ABS(e)|SGN(e)|FIX(e)|"
             "(c)|(v MOD n)|INT(RND * 6)|SQR(ABS(u))|F(y)|G%(z, y)"),
    ['y'] = "u|u|u|k|(e)",
    ['z'] = "N%|M%|Q%(x)|R.W|(k)",
    ['n'] = "2|3|-2|10|7|1000|4097|(2 * INT(v) + 1)",
    ['r'] = "<|>|=|<>|<=|>=",
    ['c'] = "v r k|v r v|v r h|e r e|u * u r u * u + 1|v r k AND e r e|RND r .5",
    ['f'] = "1 TO 3|0 TO 4|3 TO 0 STEP -1|k TO k|v TO 5|1 TO 2 STEP .5",
    ['a'] = ("p = e|p = e|v = v + k|v = k|v = h|u = u * n|PRINT e;|PRINT u;|SWAP u, u|"
             "S y, y|T z, y|W P(), y"),
    ['s'] = ("a|a|a|a: a|IF c THEN a|IF c THEN a ELSE a|FOR I = f: TICK: a: a: NEXT|"
             "FOR M% = f: TICK: a: NEXT|DO WHILE c: TICK: a: LOOP|"
             "SELECT CASE e: CASE k: a: CASE IS > h: a: END SELECT"),
    ['b'] = "TICK\ns\ns\ns\nPRINT A; B; C; X; Y; I; N%; M%; K&; D#",
    ['o'] = "|ON ERROR GOTO H",
};

static const char structured_listing[] =
    "TYPE PAIR\nW AS INTEGER\nS AS SINGLE\nEND TYPE\n"
    "DIM SHARED A, B, N%, K&, P(9), Q%(-1 TO 9), R AS PAIR\n"
    "o\nA = n: B = 3: X = 7: Y = k: N% = 4\nb\nb\nb\nEND\nH: PRINT \"E\"; ERR;: TICK: RESUME NEXT\n"
    "SUB TICK STATIC\nZ% = Z% + 1: IF Z% > 200 THEN END\nEND SUB\n"
    "SUB S (X, Y)\nb\nEND SUB\n"
    "SUB T (M%, X)\nTICK\ns\nPRINT M%; X\nEND SUB\n"
    "SUB W (V(), X)\nV(x) = X + k: PRINT X; V(2)\nEND SUB\n"
    "FUNCTION F (X)\nu = k: F = X + u\nEND FUNCTION\n"
    "FUNCTION G% (M%, Y)\nTICK\nIF c THEN a\nG% = M% + SGN(Y)\nEND FUNCTION\n";

typedef struct {
    const char *const *rules;
    FILE *out;
    char themes[16]; // the rules that this listing takes its statements from
    int section, step;
} Tangle;

static const char *choose(const char *choices)
{
    const char *chosen = choices;
    int count = 1;
    for (const char *bar = strchr(choices, '|'); bar; bar = strchr(bar + 1, '|'))
        chosen = chance_one_in(++count) ? bar + 1 : chosen;
    return chosen;
}

// At the limit each rule gives its first choice, which leads to an end.
static void expand(Tangle *t, const char *text, int depth)
{
    for (; *text && *text != '|'; text++) {
        const char *rule = t->rules[(unsigned char)*text];
        bool is_final = depth >= DEPTH_LIMIT && strchr("aetxy", *text);
        if (*text == 'l')
            fprintf(t->out, "%d",
                    (chance_one_in(4) ? chance_below(HANDLER) : t->section % HANDLER) *
                            SECTION_LINES +
                        chance_below(STEPS) * STEP_LINES);
        else if (rule)
            expand(t, is_final ? rule : choose(rule), depth + 1);
        else
            fputc(*text, t->out);
    }
}

static void write_step(Tangle *t, const char *text)
{
    int line = t->section * SECTION_LINES + t->step++ * STEP_LINES;
    fprintf(t->out, "%d IFRND(400)=1THENEND\n%d ", line, line + 1);
    expand(t, text, 0);
    fputc('\n', t->out);
}

static void write_steps(Tangle *t, int count, int loops);

static void write_loop(Tangle *t, int loops)
{
    char text[16];
    char counter = "IJK"[(loops + t->section) % LOOP_LIMIT];
    snprintf(text, sizeof text, "FOR%c=f", counter);
    write_step(t, text);
    write_steps(t, 1 + chance_below(3), loops + 1);
    snprintf(text, sizeof text, "NEXT%c", chance_one_in(2) ? counter : ' ');
    write_step(t, text);
}

static void write_steps(Tangle *t, int count, int loops)
{
    for (int i = 0; i < count; i++) {
        char text[16] = {t->themes[chance_below((int)strlen(t->themes))]};
        if (t->section + 1 < HANDLER && chance_one_in(6))
            snprintf(text, sizeof text, "GOSUB%d",
                     (t->section + 1 + chance_below(HANDLER - 1 - t->section)) * SECTION_LINES);
        if (loops < LOOP_LIMIT && chance_one_in(5))
            write_loop(t, loops);
        else
            write_step(t, text);
    }
}

static void write_section(Tangle *t)
{
    if (t->section == 0) {
        write_step(t, choose("REM|CLEAR200|CLEAR25|DEFINTI-K|DIMP(12),R(10,11)"));
        write_step(t, "A=n:B=3:C=7:I=1:J=2:K=3:N%=4:M%=5");
        write_step(t, strchr(t->themes, 'o') ? "ONERRORGOTO4000" : "a");
    }
    while (t->step < STEPS)
        write_steps(t, 1, 0);
    write_step(t, "PRINTA;B;C;I;J;K;N%;M%;S$;T$");
    write_step(t, t->section == 0 ? choose("END|GOTO20") : "RETURN");
}

void tangle_write(int seed, FILE *out)
{
    chance_seed(seed);
    Tangle t = {rules, .out = out, .themes = "aaa"};
    for (const char *theme = "ssdymoobbb"; *theme; theme++)
        if (chance_one_in(3))
            t.themes[strlen(t.themes)] = *theme;
    for (; t.section < HANDLER; t.section++, t.step = 0)
        write_section(&t);
    write_step(&t, "PRINT\"E\";ERR;ERL;");
    write_steps(&t, chance_below(2), LOOP_LIMIT);
    write_step(&t, "z");
    expand(&t, "9000 DATAk,k,h,k,,k,h,k,k,k,k,k\n", 0);
}

void tangle_write_structured(int seed, FILE *out)
{
    chance_seed(seed);
    expand(&(Tangle){structured_rules, .out = out}, structured_listing, -2);
}
