#include <stdio.h>

int goal[9] = {1, 3, 5, 7, 0, 2, 6, 8, 4};
int boards[50000][9];
int depth[50000], score[50000], closed[50000];
int total = 1;

void slide(int from, int gap, int other);
int seen_before();
int wrong(int id);

int main() {
    int t, pick, low, gap;
    char digit;
    for (t = 0; t < 9; t++) {
        scanf("%c", &digit);
        boards[0][t] = digit - '0';
    }
    while (total < 49990) {
        /* pick the best open board */
        low = 10000; pick = -1;
        for (t = 0; t < total; t++)
            if (closed[t] == 0 && score[t] < low) { low = score[t]; pick = t; }
        if (pick == -1) break;
        if (wrong(pick) == 0) {
            printf("%d\n", depth[pick]);
            break;
        }
        closed[pick] = 1;
        for (t = 0; t < 9; t++) if (boards[pick][t] == 0) gap = t;
        if (gap - 3 >= 0) slide(pick, gap, gap - 3);
        if (gap + 3 <= 8) slide(pick, gap, gap + 3);
        if (gap % 3 == 1 || gap % 3 == 2) slide(pick, gap, gap - 1);
        if (gap % 3 == 0 || gap % 3 == 1) slide(pick, gap, gap + 1);
    }
    return 0;
}

void slide(int from, int gap, int other) {
    int t;
    for (t = 0; t < 9; t++) boards[total][t] = boards[from][t];
    boards[total][gap] = boards[from][other];
    boards[total][other] = 0;
    if (seen_before() == 0) {
        depth[total] = depth[from] + 1;
        score[total] = depth[total] + wrong(total);
        total++;
    }
}

int seen_before() {
    int u, v;
    for (u = 0; u < total; u++) {
        for (v = 0; v < 9; v++) if (boards[u][v] != boards[total][v]) break;
        if (v == 9) return 1;
    }
    return 0;
}

int wrong(int id) {
    int t, count = 0;
    for (t = 0; t < 9; t++) if (boards[id][t] != goal[t]) count++;
    return count;
}
