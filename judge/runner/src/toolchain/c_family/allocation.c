/* Linked into every C and C++ program, and valid as either. It says when an allocation is refused,
 * so that the crash that follows can be told from any other. */
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

void *__real_malloc(size_t);
void *__real_calloc(size_t, size_t);
void *__real_realloc(void *, size_t);

static void *noted(void *memory, size_t size) {
    if (!memory && size) fputs("memory allocation of that size failed\n", stderr);
    return memory;
}

void *__wrap_malloc(size_t size) { return noted(__real_malloc(size), size); }
void *__wrap_calloc(size_t count, size_t size) { return noted(__real_calloc(count, size), count && size); }
void *__wrap_realloc(void *old, size_t size) { return noted(__real_realloc(old, size), size); }

#ifdef __cplusplus
}
#endif
