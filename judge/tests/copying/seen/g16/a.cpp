#include <bits/stdc++.h>
using namespace std;
using B = array<int, 9>;
int R[] = {0, 0, 1, 0, 2, 0, 2, 1, 2}, C[] = {0, 0, 2, 1, 2, 2, 0, 0, 1};
map<B, int> best;
multimap<int, pair<int, B>> q;

void visit_board(B b, int g) {
    auto r = best.insert({b, g});
    if (!r.second && r.first->second <= g) return;
    r.first->second = g;
    int f = g;
    for (int y = 0, i = 0; y < 3; y++)
        for (int x = 0; x < 3; x++, i++)
            f += b[i] ? abs(R[b[i]] - y) + abs(C[b[i]] - x) : 0;
    q.insert({f, {g, b}});
}

int main() {
    B b;
    for (int &x : b) x = cin.get() - '0';
    visit_board(b, 0);
    for (;;) {
        int f = q.begin()->first, g;
        tie(g, b) = q.begin()->second;
        if (f == g) break;
        q.erase(q.begin());
        int e = min_element(b.begin(), b.end()) - b.begin();
        auto go = [&](int t) { B c = b; c[e] = c[t]; c[t] = 0; visit_board(c, g + 1); };
        if (e % 3) go(e - 1);
        if (e / 3) go(e - 3);
        if (e % 3 - 2) go(e + 1);
        if (e / 3 - 2) go(e + 3);
    }
    cout << q.begin()->first << endl;
}
