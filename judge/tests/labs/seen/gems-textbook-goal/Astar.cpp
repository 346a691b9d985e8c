/* 森林宝石  A*
   在上次八数码作业的基础上改的 */
#include <iostream>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <set>
using namespace std;

struct Gem
{
    char c[10];
    int cost, guess;
    Gem *from;
};

struct Later
{
    bool operator()(Gem *a, Gem *b) { return a->cost + a->guess > b->cost + b->guess; }
};

Gem *make(const char *c, Gem *from)
{
    Gem *p = new Gem;
    strcpy(p->c, c);
    p->from = from;
    p->cost = from ? from->cost + 1 : 0;
    p->guess = 0;
    for (int i = 0; i < 9; i++)
    {
        int n = c[i] - '1';     // 宝石n应该放在第n格
        if (n >= 0)
            p->guess += abs(n / 3 - i / 3) + abs(n % 3 - i % 3);
    }
    return p;
}

int main()
{
    char begin[10] = "150732684";
    priority_queue<Gem *, vector<Gem *>, Later> Open;
    set<int> Close;
    Open.push(make(begin, NULL));
    while (!Open.empty() && Open.top()->guess > 0)
    {
        Gem *p = Open.top();
        Open.pop();
        if (!Close.insert(atoi(p->c)).second)
            continue;
        int o = strchr(p->c, '0') - p->c;
        int to[4] = {o - 3, o + 3, o % 3 == 0 ? 9 : o - 1, o % 3 == 2 ? 9 : o + 1};
        for (int k = 0; k < 4; k++)
            if (to[k] >= 0 && to[k] < 9)
            {
                char t[10];
                strcpy(t, p->c);
                swap(t[o], t[to[k]]);
                Open.push(make(t, p));
            }
    }
    if (Open.empty())
    {
        cout << "No answer" << endl;
        return 0;
    }
    string line;
    for (Gem *p = Open.top(); p; p = p->from)
        line = string(p->from ? " => " : "") + p->c + line;
    cout << line << endl << "step: " << Open.top()->cost << endl;
    return 0;
}
