#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

// Dijkstra with a std::set, plus the heuristic
string goal = "135702684";
vector<int> adj[9];

void addEdge(int u, int v) {
    adj[u].push_back(v);
    adj[v].push_back(u);
}

int potential(string b) {
    int total = 0;
    for (char c = '1'; c <= '8'; c++) {
        int p = b.find(c), q = goal.find(c);
        total += abs(p / 3 - q / 3);
        total += abs(p % 3 - q % 3);
    }
    return total;
}

int shortest(string src) {
    set<pair<int, string>> active;
    map<string, int> dist;
    dist[src] = 0;
    active.insert(make_pair(potential(src), src));
    while (!active.empty()) {
        string where = active.begin()->second;
        if (where == goal) return dist[where];
        active.erase(active.begin());
        int hole = where.find('0');
        for (int e : adj[hole]) {
            string to = where;
            to[hole] = to[e];
            to[e] = '0';
            auto it = dist.find(to);
            if (it != dist.end()) {
                if (it->second <= dist[where] + 1) continue;
                active.erase(make_pair(it->second + potential(to), to));
            }
            dist[to] = dist[where] + 1;
            active.insert(make_pair(dist[to] + potential(to), to));
        }
    }
    return -1;
}

int main() {
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 2; j++) {
            addEdge(3 * i + j, 3 * i + j + 1);
            addEdge(3 * j + i, 3 * j + i + 3);
        }
    }
    string b;
    cin >> b;
    cout << shortest(b) << "\n";
}
