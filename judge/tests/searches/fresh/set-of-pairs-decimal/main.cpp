#include <iostream>
#include <set>
#include <map>
#include <cstdlib>
#define mp make_pair
#define fi first
#define se second
using namespace std;
typedef long long ll;
const ll ED = 135702684;
int c[3][3], zx, zy, px[9], py[9];
map<ll,int> g, f;
set<pair<int,ll> > S;

void toArr(ll n) {
    for (int i = 2; i >= 0; i--)
        for (int j = 2; j >= 0; j--) {
            c[i][j] = n % 10, n /= 10;
            if (!c[i][j]) zx = i, zy = j;
        }
}
ll toNum() {
    ll n = 0;
    for (int i = 0; i < 9; i++) n = n * 10 + c[i/3][i%3];
    return n;
}
int H() {
    int r = 0;
    for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++)
        if (c[i][j]) r += abs(px[c[i][j]] - i) + abs(py[c[i][j]] - j);
    return r;
}
void relax(int x, int y, int d) {
    if (x < 0 || y < 0 || x > 2 || y > 2) return;
    swap(c[x][y], c[zx][zy]);
    ll v = toNum();
    if (!g.count(v) || g[v] > d) {
        if (g.count(v)) S.erase(mp(f[v], v)); // 先删掉旧的
        g[v] = d; f[v] = d + H();
        S.insert(mp(f[v], v));
    }
    swap(c[x][y], c[zx][zy]);
}
int main() {
    ll st; cin >> st;
    toArr(ED);
    for (int i = 0; i < 9; i++) px[c[i/3][i%3]] = i/3, py[c[i/3][i%3]] = i%3;
    toArr(st);
    g[st] = 0; f[st] = H(); S.insert(mp(f[st], st));
    while (S.size()) {
        ll u = S.begin()->se; S.erase(S.begin());
        if (u == ED) break;
        toArr(u);
        relax(zx+1, zy, g[u]+1); relax(zx-1, zy, g[u]+1);
        relax(zx, zy+1, g[u]+1); relax(zx, zy-1, g[u]+1);
    }
    cout << g[ED] << endl;
    //system("pause");
}
