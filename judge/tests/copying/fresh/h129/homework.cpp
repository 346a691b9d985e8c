#include <vector>
#include <unordered_map>
#include <string>
#include <iostream>
#include <algorithm>
using namespace std;

const int W = 3, COUNT = 9, FAIL = -1;
const char GAP = '0';
const string END = "135702684";
const int JUMPS[4] = {-W, -1, 1, W};

struct Rec { string state; int rest; int used; };

bool worse(const Rec& l, const Rec& r)
{
    auto kr = make_pair(r.rest + r.used, r.rest);
    auto kl = make_pair(l.rest + l.used, l.rest);
    return kr < kl;
}

Rec takeBest(vector<Rec>& pq)
{
    pop_heap(pq.begin(), pq.end(), worse);
    Rec r = move(pq.back());
    pq.pop_back();
    return r;
}

bool solvedAlready(const string& s) { return s.compare(END) == 0; }

int distanceLeft(const string& s)
{
    int p = 0;
    int acc = 0;
    while (p < (int)s.size())
    {
        if (GAP != s[p])
        {
            int q = END.find(s[p]);
            acc = acc + abs(p / W - q / W) + abs(p % W - q % W);
        }
        p++;
    }
    return acc;
}

vector<string> expand(const string& s)
{
    int z = s.find(GAP);
    vector<string> sons;
    for (int k = 0; k < 4; k++)
    {
        int t = JUMPS[k] + z;
        bool wraps = z / W != t / W && 1 == JUMPS[k] * JUMPS[k];
        if (t >= 0 && t < COUNT && !wraps)
        {
            string c = s;
            swap(c[t], c[z]);
            sons.push_back(c);
        }
    }
    return sons;
}

int run(const string& s0)
{
    vector<Rec> pq;
    pq.push_back({s0, distanceLeft(s0), 0});
    unordered_map<string, int> table;
    table[s0] = 0;
    while (pq.size() > 0)
    {
        Rec cur = takeBest(pq);
        if (table[cur.state] < cur.used)
            continue;
        if (END == cur.state)
            return cur.used;
        int more = 1 + cur.used;
        vector<string> sons = expand(cur.state);
        for (size_t k = 0; k < sons.size(); k++)
        {
            if (table.find(sons[k]) != table.end() && table[sons[k]] <= more)
                continue;
            pq.push_back({sons[k], distanceLeft(sons[k]), more});
            push_heap(pq.begin(), pq.end(), worse);
            table[sons[k]] = more;
        }
    }
    return FAIL;
}

int main()
{
    string line;
    getline(cin, line);
    int answer = run(line.substr(0, COUNT));
    cout << answer << endl;
    return 0;
}
