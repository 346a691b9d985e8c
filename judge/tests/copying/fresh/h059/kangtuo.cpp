#include <iostream>
#include <cstring>
#include <queue>
using namespace std;
const int MAXN = 362880;
int fac[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
int aim[] = {1, 3, 5, 7, 0, 2, 6, 8, 4};
int mv[] = {-3, 3, -1, 1};
int G[MAXN];
struct P {
    int s[9];
    int loc, id, f;
};
struct Cmp {
    bool operator()(const P &a, const P &b) { return a.f > b.f; }
};
int cantor(int s[]) {
    int sum = 0;
    for (int i = 0; i < 9; i++) {
        int num = 0;
        for (int j = i + 1; j < 9; j++)
            if (s[j] < s[i]) num++;
        sum += num * fac[8 - i];
    }
    return sum;
}
int getH(int s[]) {
    int ret = 0;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++)
            if (s[i] == aim[j]) ret += abs(i / 3 - j / 3) + abs(i % 3 - j % 3);
    return ret;
}
void Astar(P cur) {
    priority_queue<P, vector<P>, Cmp> que;
    int ed = cantor(aim);
    memset(G, 0x3f, sizeof(G));
    G[cur.id] = 0;
    que.push(cur);
    while (!que.empty()) {
        cur = que.top();
        que.pop();
        if (cur.id == ed) {
            cout << G[ed] << endl;
            return;
        }
        for (int i = 0; i < 4; i++) {
            if (i == 2 && cur.loc % 3 == 0) continue;
            if (i == 3 && cur.loc % 3 == 2) continue;
            P nxt = cur;
            nxt.loc += mv[i];
            if (nxt.loc < 0 || nxt.loc > 8) continue;
            swap(nxt.s[nxt.loc], nxt.s[cur.loc]);
            nxt.id = cantor(nxt.s);
            if (G[nxt.id] > G[cur.id] + 1) {
                G[nxt.id] = G[cur.id] + 1;
                nxt.f = G[nxt.id] + getH(nxt.s);
                que.push(nxt);
            }
        }
    }
}
int main() {
    char buf[20];
    cin >> buf;
    P p;
    for (int i = 0; i < 9; i++) {
        p.s[i] = buf[i] - 48;
        if (p.s[i] == 0) p.loc = i;
    }
    p.id = cantor(p.s);
    p.f = 0;
    Astar(p);
    return 0;
}
