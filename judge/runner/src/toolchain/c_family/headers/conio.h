/* The keyboard, at which nobody sits. It is not standard input, so a pause takes none of the board. */
#pragma once

JUDGE_FUNCTION int judge_enter_key(void) { return '\r'; }

/* Seldom enough that a search is not broken off, and yet a wait for a key ends. */
JUDGE_FUNCTION int judge_kbhit(void) {
    static unsigned polls;
    return ++polls % (1 << 22) == 0;
}

#define getch() judge_enter_key()
#define _getch() judge_enter_key()
#define getche() judge_enter_key()
#define _getche() judge_enter_key()
#define kbhit() judge_kbhit()
#define _kbhit() judge_kbhit()
#define putch(letter) putchar(letter)
#define _putch(letter) putchar(letter)
#define cprintf(...) printf(__VA_ARGS__)
#define _cprintf(...) printf(__VA_ARGS__)
#define clrscr() ((void)0)
