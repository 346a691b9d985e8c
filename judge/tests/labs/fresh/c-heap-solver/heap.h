#ifndef HEAP_H
#define HEAP_H
typedef struct state {
    char b[10];
    int depth, score;
    const char *how;
    struct state *up;
} state;

void heap_push(state *s);
state *heap_pop(void);
#endif
