/* A* with an indexed binary heap (decrease-key) and an open-addressing table. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAXN 181500
#define SLOTS 400009

static char board[MAXN][10], letter[MAXN];
static int g[MAXN], h[MAXN], from[MAXN], place[MAXN], nodes;
static int heap[MAXN], size, table[SLOTS];

static int before(int a, int b) { return g[a] + h[a] < g[b] + h[b]; }
static void put(int i, int n) { heap[i] = n; place[n] = i; }

static void rise(int i)
{
    int n = heap[i];
    for (; i > 1 && before(n, heap[i / 2]); i /= 2) put(i, heap[i / 2]);
    put(i, n);
}

static int take(void)
{
    int top = heap[1], n = heap[size--], i = 1, c;
    while ((c = 2 * i) <= size) {
        if (c < size && before(heap[c + 1], heap[c])) c++;
        if (!before(heap[c], n)) break;
        put(i, heap[c]);
        i = c;
    }
    put(i, n);
    place[top] = 0;
    return top;
}

static int intern(const char *s)
{
    unsigned k = 0;
    int i;
    for (i = 0; i < 9; i++) k = k * 131 + s[i];
    for (k %= SLOTS; table[k]; k = (k + 1) % SLOTS)
        if (!strcmp(board[table[k]], s)) return table[k];
    table[k] = ++nodes;
    strcpy(board[nodes], s);
    g[nodes] = 1000;
    for (i = 0; i < 9; i++)
        if (s[i] != 'x') h[nodes] += abs(i / 3 - (s[i] - '1') / 3) + abs(i % 3 - (s[i] - '1') % 3);
    return nodes;
}

static void relax(int n, int cost, int parent, char c)
{
    if (cost >= g[n]) return;
    g[n] = cost;
    from[n] = parent;
    letter[n] = c;
    if (!place[n]) put(++size, n);
    rise(place[n]);
}

static void step(int n, int a, int b, char c)
{
    char s[10];
    strcpy(s, board[n]);
    s[a] = s[b];
    s[b] = 'x';
    relax(intern(s), g[n] + 1, n, c);
}

static void show(int n) { if (from[n]) { show(from[n]); putchar(letter[n]); } }

int main(void)
{
    char s[10] = "";
    int i;
    for (i = 0; i < 9; i++) if (scanf(" %c", s + i) != 1) return 1;
    relax(intern(s), 0, 0, 0);
    while (size) {
        int n = take(), p = strchr(board[n], 'x') - board[n];
        if (!h[n]) { show(n); putchar('\n'); return 0; }
        if (p < 6) step(n, p, p + 3, 'd');
        if (p % 3 > 0) step(n, p, p - 1, 'l');
        if (p % 3 < 2) step(n, p, p + 1, 'r');
        if (p > 2) step(n, p, p - 3, 'u');
    }
    puts("unsolvable");
    return 0;
}
