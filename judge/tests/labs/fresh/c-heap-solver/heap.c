#include <stdlib.h>
#include "heap.h"

static state **a;
static int n, cap;

void heap_push(state *s)
{
    int i;
    if (n + 2 > cap) a = realloc(a, (cap = cap * 2 + 64) * sizeof *a);
    for (i = ++n; i > 1 && a[i / 2]->score > s->score; i /= 2) a[i] = a[i / 2];
    a[i] = s;
}

state *heap_pop(void)
{
    state *top = a[1], *last = a[n--];
    int i = 1, c;
    while ((c = 2 * i) <= n) {
        if (c < n && a[c + 1]->score < a[c]->score) c++;
        if (a[c]->score >= last->score) break;
        a[i] = a[c];
        i = c;
    }
    a[i] = last;
    return top;
}
