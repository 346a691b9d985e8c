/* The keyboard, at which nobody sits. It is not standard input, so a pause takes none of the board. */
#pragma once

__JUDGE_FUNCTION int __judge_enter_key(void) { return '\r'; }

/* Seldom enough that a search is not broken off, and yet a wait for a key ends. */
__JUDGE_FUNCTION int __judge_kbhit(void) {
    static unsigned __judge_polls;
    return ++__judge_polls % (1 << 22) == 0;
}

#define getch() __judge_enter_key()
#define _getch() __judge_enter_key()
#define getche() __judge_enter_key()
#define _getche() __judge_enter_key()
#define kbhit() __judge_kbhit()
#define _kbhit() __judge_kbhit()
#define putch(letter) putchar(letter)
#define _putch(letter) putchar(letter)
#define cprintf(...) printf(__VA_ARGS__)
#define _cprintf(...) printf(__VA_ARGS__)
#define clrscr() ((void)0)
