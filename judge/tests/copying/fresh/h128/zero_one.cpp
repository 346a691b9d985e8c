#include <string>
#include <unordered_set>
#include <iostream>
#include <deque>
using namespace std;

struct Job { string cells; short gap; short cost; };
const string SOLVED = "135702684";

int fewest(const string &first);
bool improves(char gem, int a, int b);

int main()
{
  string line;
  while (cin >> line) cout << fewest(line) << endl;
  return 0;
}

/* good moves go to the front, bad ones to the back */
int fewest(const string &first)
{
  const int links[9] = {0x00A, 0x015, 0x022,
                        0x051, 0x0AA, 0x114,
                        0x088, 0x150, 0x0A0};
  deque<Job> jobs;
  unordered_set<string> closed;
  closed.reserve(1 << 15);
  jobs.push_back(Job{first, (short)first.find('0'), 0});
  do
  {
    Job cur = jobs.front(); jobs.pop_front();
    if (cur.cells == SOLVED) return cur.cost;
    if (!closed.emplace(cur.cells).second) continue;
    for (int bits = links[cur.gap]; bits; bits &= bits - 1)
    {
      Job son = cur;
      son.gap = __builtin_ctz(bits);
      son.cost++;
      char gem = cur.cells[son.gap];
      son.cells[cur.gap] = gem; son.cells[son.gap] = '0';
      if (improves(gem, son.gap, cur.gap)) jobs.push_front(son);
      else jobs.push_back(son);
    }
  }
  while (!jobs.empty());
  return -1;
}

bool improves(char gem, int a, int b)
{
  int dest = SOLVED.find(gem);
  if (a/3 == b/3) return abs(b%3 - dest%3) < abs(a%3 - dest%3);
  return abs(b/3 - dest/3) < abs(a/3 - dest/3);
}
