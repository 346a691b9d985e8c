/*
 * gems.c -- A* with a pairing heap and hsearch(3)
 */
#include <err.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char solved[] = "135702684";

struct pos {
	struct pos *kid, *sib;
	unsigned rank, ply;
	char text[10];
};

static struct pos *
meld(struct pos *a, struct pos *b)
{
	if (a == NULL || b == NULL)
		return a ? a : b;
	if (b->rank < a->rank)
		return meld(b, a);
	b->sib = a->kid;
	a->kid = b;
	return a;
}

static struct pos *
pair_up(struct pos *list)
{
	struct pos *acc = NULL, *a, *b;

	while ((a = list) != NULL) {
		b = a->sib;
		list = b ? b->sib : NULL;
		acc = meld(acc, meld(a, b));
	}
	return acc;
}

static struct pos *
derive(const char *text, unsigned ply, int hole, int from)
{
	struct pos *p;
	char gem[2] = "1";

	if ((p = calloc(1, sizeof *p)) == NULL)
		err(1, "calloc");
	memcpy(p->text, text, 9);
	p->text[hole] = text[from];
	p->text[from] = text[hole];
	p->rank = p->ply = ply;
	for (; *gem < '9'; ++*gem) {
		int is = strcspn(p->text, gem), ought = strcspn(solved, gem);

		p->rank += abs(is / 3 - ought / 3) + abs(is % 3 - ought % 3);
	}
	return p;
}

int
main(void)
{
	static const char *const exits[] = {
		"dr", "dlr", "dl", "udr", "udlr", "udl", "ur", "ulr", "ul"
	};
	static const int jump[128] = { ['u'] = -3, ['d'] = 3, ['l'] = -1, ['r'] = 1 };
	char line[32];
	struct pos *heap, *p;
	const char *x;

	if (fgets(line, sizeof line, stdin) == NULL || strspn(line, solved) != 9)
		errx(1, "bad board");
	if (!hcreate(300000))
		err(1, "hcreate");

	for (heap = derive(line, 0, 0, 0); (p = heap) != NULL;) {
		ENTRY e = { .key = p->text, .data = p };
		int hole = strcspn(p->text, "0");

		if (strcmp(p->text, solved) == 0) {
			printf("%u\n", p->ply);
			return 0;
		}
		heap = pair_up(p->kid);
		if (hsearch(e, ENTER)->data != p) {
			free(p);	/* expanded before, by a route no longer */
			continue;
		}
		for (x = exits[hole]; *x; x++)
			heap = meld(derive(p->text, p->ply + 1, hole, hole + jump[(int)*x]), heap);
	}
	errx(1, "unsolvable");
}
