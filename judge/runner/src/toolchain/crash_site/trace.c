/* Linked into a C or C++ program that is run again to find where it crashes, and valid as either.
 * At the crash it ends standard error with one line: a tag, then the address of each call that is
 * under way, the innermost first. */
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

enum { MAX_FRAMES = 128, ADDRESS_DIGITS = 2 * sizeof(uintptr_t) };

static char handler_stack[1 << 18];
static uintptr_t stack_top, stack_size;

/* Not by `write`, which may be the name of one of the program's own functions. */
static void say(const char *text) { syscall(SYS_write, 2, text, strlen(text)); }

static _Unwind_Reason_Code say_frame(struct _Unwind_Context *frame, void *count) {
    char text[ADDRESS_DIGITS + 2] = " ";
    int digit, is_the_fault = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_the_fault);
    /* A return address may be on the line after its call. */
    address -= !is_the_fault;
    for (digit = ADDRESS_DIGITS; digit; digit--, address /= 16)
        text[digit] = "0123456789abcdef"[address % 16];
    say(text);
    return ++*(int *)count < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void on_crash(int number, siginfo_t *fault, void *context) {
    uintptr_t depth = stack_top - (uintptr_t)fault->si_addr;
    int count = 0, is_overflow = number == SIGSEGV && depth > stack_size / 2 && depth < 2 * stack_size;
    say(is_overflow ? "\njudge-trace overflow" : "\njudge-trace fault");
    _Unwind_Backtrace(say_frame, &count);
    _exit(1);
}

/* Before the program's own constructors, which can crash too. */
__attribute__((constructor(101))) static void watch_for_a_crash(void) {
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static struct sigaction action;
    static stack_t stack;
    struct rlimit limit;
    unsigned each;

    /* The stack must run out before the memory does, or the program is just stopped. */
    getrlimit(RLIMIT_STACK, &limit);
    stack_size = limit.rlim_cur /= 2;
    stack_top = (uintptr_t)&limit;
    setrlimit(RLIMIT_STACK, &limit);

    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    sigaltstack(&stack, 0);
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (each = 0; each < sizeof signals / sizeof *signals; each++) sigaction(signals[each], &action, 0);
}
