/* Linked into every C and C++ program, and valid as either. It is one file, since each takes a
 * run of the compiler. */
#include <signal.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_fflush(FILE *);
void *__real_malloc(size_t);
void *__real_calloc(size_t, size_t);
void *__real_realloc(void *, size_t);

/* Says when an allocation is refused, so that the crash that follows can be told from any other. */
static void *noted(void *memory, size_t size) {
    if (!memory && size) fputs("memory allocation of that size failed\n", stderr);
    return memory;
}

void *__wrap_malloc(size_t size) { return noted(__real_malloc(size), size); }
void *__wrap_calloc(size_t count, size_t size) { return noted(__real_calloc(count, size), count && size); }
void *__wrap_realloc(void *old, size_t size) { return noted(__real_realloc(old, size), size); }

/* At a Windows console, this drops the rest of the line. So it does here if the input is typed, and
 * so is a pipe. */
int __wrap_fflush(FILE *stream) {
    if (stream != stdin || ftell(stdin) >= 0) return __real_fflush(stream);
    __fpurge(stdin);
    return 0;
}

/* A run whose input is typed is ended by a hang-up, and must not lose what it has buffered. The
 * flush comes first, since a destructor may fail on a search that was broken off. */
static void hang_up(int number) {
    (void)number;
    fflush(NULL);
    exit(0);
}

__attribute__((constructor)) static void expect_a_hang_up(void) {
    if (getenv("JUDGE_TYPED")) signal(SIGHUP, hang_up);
}

#ifdef __cplusplus
}
#endif
