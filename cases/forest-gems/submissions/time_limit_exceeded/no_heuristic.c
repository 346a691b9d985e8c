/* Fault: iterative deepening with no heuristic and no memory of where it has been. */
#include <stdio.h>
#include <string.h>

static char board[16];

static int reaches(int blank, int moves) {
    if (moves == 0) return strcmp(board, "135702684") == 0;
    int targets[4] = {blank - 3, blank + 3, blank % 3 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1};
    for (int i = 0; i < 4; i++) {
        int cell = targets[i];
        if (cell < 0 || cell > 8) continue;
        board[blank] = board[cell], board[cell] = '0';
        int found = reaches(cell, moves - 1);
        board[cell] = board[blank], board[blank] = '0';
        if (found) return 1;
    }
    return 0;
}

int main(void) {
    int moves = 0;
    if (scanf("%15s", board) != 1) return 1;
    while (moves < 31 && !reaches(strchr(board, '0') - board, moves)) moves++;
    printf("%d\n", moves);
    return 0;
}
