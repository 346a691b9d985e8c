/* The keyboard, at which nobody sits. It is not standard input, so a pause takes none of the board. */
#pragma once

__JUDGE_FUNCTION int __judge_enter_key(void) { return '\r'; }

/* Adapting calls this where the key is used. Typed input is a pipe, and comes a line at a time. */
#ifdef __linux__
/* Many programs have a `read` of their own. */
struct __judge_room { char *start; size_t size; };
extern long __judge_readv(int, const struct __judge_room *, int) __asm__("readv");
__JUDGE_FUNCTION int __judge_typed_key(void) {
    char line[256];
    struct __judge_room room;
    room.start = line;
    room.size = sizeof line;
    if (ftell(stdin) >= 0 || __judge_readv(0, &room, 1) <= 0 || line[0] == '\n') return '\r';
    return line[0];
}
#else
__JUDGE_FUNCTION int __judge_typed_key(void) { return '\r'; }
#endif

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
