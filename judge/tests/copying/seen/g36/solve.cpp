#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

const int WIDTH = 3;
const int CELLS = 9;
const int CENTRE = 4;
const string FINISHED = "135702684";
const int SHIFT[4] = {-3, -1, 1, 3};

struct Candidate
{
    int rating;
    int depth;
    string layout;
};

bool operator<(Candidate lhs, Candidate rhs)
{
    return rhs.rating < lhs.rating;
}

priority_queue<Candidate> waiting;
map<string, int> shortest;
long expansions = 0;

int rate(string layout, int depth);
void consider(string layout, int depth);

void dump(const string &layout)
{
    for (int r = 0; r < WIDTH; ++r)
        cerr << layout.substr(r * WIDTH, WIDTH) << "\n";
}

// try the four slides
void branch(Candidate from)
{
    ++expansions;
    int deeper = 1 + from.depth;
    int gap = from.layout.find('0');
    int way = 0;
    while (way < 4)
    {
        int dest = SHIFT[way] + gap;
        ++way;
        if (dest < CELLS && 0 <= dest)
        {
            bool sameColumn = gap % WIDTH == dest % WIDTH;
            bool sameRow = gap / WIDTH == dest / WIDTH;
            if (sameColumn || sameRow)
            {
                string changed = from.layout;
                swap(changed[dest], changed[gap]);
                consider(changed, deeper);
            }
        }
    }
}

int main()
{
    string given;
    cin >> given;
    consider(given, 0);
    while (!waiting.empty())
    {
        Candidate head = waiting.top();
        if (FINISHED == head.layout)
            break;
        waiting.pop();
        if (shortest[head.layout] >= head.depth)
            branch(head);
    }
    int answer = shortest[FINISHED];
    cout << answer;
    return 0;
}

void consider(string layout, int depth)
{
    if (!shortest.count(layout) || depth < shortest[layout])
    {
        waiting.push({rate(layout, depth), depth, layout});
        shortest[layout] = depth;
    }
}

int rate(string layout, int depth)
{
    int cell = 0;
    int rating = depth;
    while (CELLS > cell)
    {
        int home = FINISHED.find(layout[cell]);
        if (CENTRE != home)
        {
            int rows = abs(home / WIDTH - cell / WIDTH);
            int columns = abs(home % WIDTH - cell % WIDTH);
            rating = rating + rows + columns;
        }
        ++cell;
    }
    return rating;
}
