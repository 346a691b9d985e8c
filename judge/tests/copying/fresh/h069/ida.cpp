#include <cstdio>
#include <algorithm>
// IDA*, board has a wall of -1 around it
int b[5][5], R[9], C[9];
int bound;

int cost(int v, int r, int c) {
    return std::abs(R[v] - r) + std::abs(C[v] - c);
}

bool go(int r, int c, int pr, int pc, int g, int h) {
    if (!h) return true;
    if (g + h > bound) return false;
    for (int nr = r - 1; nr <= r + 1; nr++) {
        for (int nc = c - 1; nc <= c + 1; nc++) {
            if ((nr == r) == (nc == c)) continue;
            if (nr == pr && nc == pc) continue;
            int v = b[nr][nc];
            if (v < 0) continue;
            b[r][c] = v;
            b[nr][nc] = 0;
            bool ok = go(nr, nc, r, c, g + 1, h - cost(v, nr, nc) + cost(v, r, c));
            b[nr][nc] = v;
            b[r][c] = 0;
            if (ok) return true;
        }
    }
    return false;
}

int main() {
    std::fill(b[0], b[0] + 25, -1);
    int t = 135702684;
    for (int r = 3; r; r--)
        for (int c = 3; c; c--, t /= 10) R[t % 10] = r, C[t % 10] = c;
    int sr = 0, sc = 0, h = 0;
    for (int r = 1; r <= 3; r++)
        for (int c = 1; c <= 3; c++) {
            b[r][c] = getchar() - '0';
            if (b[r][c]) h += cost(b[r][c], r, c);
            else sr = r, sc = c;
        }
    for (bound = h; bound < 33; bound += 2)
        if (go(sr, sc, 0, 0, 0, h)) break;
    printf("%d\n", bound);
}
