#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
    char board[10];
    int moves;
    int total;
    struct node *next;
};

struct node *openList = NULL;
struct node *closedList = NULL;
char goal[] = "135702684";

int guess(char b[]) {
    int sum = 0;
    for (int i = 0; i < 9; i++) {
        for (int j = 0; j < 9; j++) {
            if (b[i] == goal[j] && b[i] != '0') {
                sum = sum + abs(i / 3 - j / 3);
                sum = sum + abs(i % 3 - j % 3);
            }
        }
    }
    return sum;
}

// keeps the open list sorted, smallest first
void addOpen(char b[], int moves) {
    struct node *n = malloc(sizeof(struct node));
    strcpy(n->board, b);
    n->moves = moves;
    n->total = moves + guess(b);
    if (openList == NULL || n->total <= openList->total) {
        n->next = openList;
        openList = n;
        return;
    }
    struct node *p = openList;
    while (p->next != NULL && p->next->total < n->total) {
        p = p->next;
    }
    n->next = p->next;
    p->next = n;
}

int alreadyDone(char b[]) {
    for (struct node *p = closedList; p != NULL; p = p->next) {
        if (strcmp(p->board, b) == 0) return 1;
    }
    return 0;
}

void tryMove(struct node *n, int zero, int tile) {
    char temp[10];
    strcpy(temp, n->board);
    temp[zero] = temp[tile];
    temp[tile] = '0';
    addOpen(temp, n->moves + 1);
}

int main() {
    char input[10];
    scanf("%9s", input);
    addOpen(input, 0);

    while (openList != NULL) {
        struct node *n = openList;
        openList = n->next;
        if (strcmp(n->board, goal) == 0) {
            printf("%d\n", n->moves);
            break;
        }
        if (alreadyDone(n->board)) {
            free(n);
            continue;
        }
        n->next = closedList;
        closedList = n;

        int zero = strchr(n->board, '0') - n->board;
        //printf("%s zero=%d\n", n->board, zero);
        if (zero >= 3) tryMove(n, zero, zero - 3);
        if (zero <= 5) tryMove(n, zero, zero + 3);
        if (zero % 3 >= 1) tryMove(n, zero, zero - 1);
        if (zero % 3 <= 1) tryMove(n, zero, zero + 1);
    }
    return 0;
}
