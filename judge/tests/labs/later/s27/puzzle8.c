#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct node { char t[9]; int g, f; struct node *up, *next; } node;
node *bucket[100];          /* open list, one stack per f value */
node *table[1000003];       /* closed list */
int h(char *t) { int i, s = 0; for (i = 0; i < 9; i++) if (t[i]) s += abs(i/3 - (t[i]-1)/3) + abs(i%3 - (t[i]-1)%3); return s; }
void push(char *t, node *up) {
	node *n = malloc(sizeof *n);
	memcpy(n->t, t, 9); n->up = up; n->g = up ? up->g + 1 : 0; n->f = n->g + h(t);
	n->next = bucket[n->f]; bucket[n->f] = n;
}
int visit(node *n) {
	unsigned k = 0; int i;
	for (i = 0; i < 9; i++) k = k * 9 + n->t[i];
	for (k %= 1000003; table[k]; k = (k + 1) % 1000003) if (!memcmp(table[k]->t, n->t, 9)) return 0;
	table[k] = n; return 1;
}
void trace(node *n) {
	int i;
	if (n->up) trace(n->up);
	printf("\nState %d\n", n->g + 1);
	for (i = 0; i < 9; i++) { if (n->t[i]) printf(" %d", n->t[i]); else printf(" -"); if (i % 3 == 2) puts(""); }
}
int main(int argc, char **argv) {
	char t[9]; int i, v, f, z; FILE *fp;
	if (argc != 2 || !(fp = fopen(argv[1], "r"))) { printf("usage: %s <boardfile>\n", argv[0]); return 1; }
	for (i = 0; i < 9; i++) { fscanf(fp, "%d", &v); t[i] = v; }
	push(t, NULL);
	for (f = 0; f < 100; f++) while (bucket[f]) {
		node *n = bucket[f]; bucket[f] = n->next;
		if (!visit(n)) continue;
		if (n->f == n->g) { trace(n); return 0; }
		for (z = 0; n->t[z]; z++);
		for (i = 0; i < 9; i++) if (abs(i/3 - z/3) + abs(i%3 - z%3) == 1) {
			memcpy(t, n->t, 9); t[z] = t[i]; t[i] = 0; push(t, n);
		}
	}
	puts("no solution exists");
	return 0;
}
