#include <algorithm>
#include <cstdio>
#include <map>
#include <queue>
using namespace std;

const int LEN = 9;
const int COLS = 3;
const int BASE = 10;
const int FINAL_CODE = 135702684;

struct Status
{
    int remain;
    int done;
    int code;
};

bool operator<(const Status &lhs, const Status &rhs)
{
    int rightSum = rhs.remain + rhs.done;
    int leftSum = lhs.remain + lhs.done;
    if (leftSum == rightSum)
        return rhs.remain < lhs.remain;
    else
        return rightSum < leftSum;
}

priority_queue<Status> candidates;
map<int, int> minSteps;
int weight[LEN];
const int place[LEN] = {4, 0, 5, 1, 8, 2, 6, 3, 7};

int positive(int value)
{
    if (value >= 0)
        return value;
    return -value;
}

int apart(int first, int second)
{
    int byCol = positive(first % COLS - second % COLS);
    int byRow = positive(first / COLS - second / COLS);
    return byCol + byRow;
}

int numberAt(int index, int code)
{
    int upper = code / weight[index];
    return upper % BASE;
}

int digitSum(int code)
{
    int total = 0;
    for (; code > 0; code /= BASE)
        total += code % BASE;
    return total;
}

void prepare()
{
    int index = LEN - 1;
    weight[index] = 1;
    while (index > 0)
    {
        weight[index - 1] = BASE * weight[index];
        index--;
    }
}

/* move the number at "from" into the space */
void relax(int from, int space, const Status &old)
{
    int number = numberAt(from, old.code);
    Status made;
    made.done = 1 + old.done;
    made.code = (weight[space] - weight[from]) * number + old.code;
    auto found = minSteps.find(made.code);
    if (minSteps.end() == found || made.done < found->second)
    {
        made.remain = old.remain + apart(space, place[number]) - apart(from, place[number]);
        candidates.push(made);
        minSteps[made.code] = made.done;
    }
}

int work(int input)
{
    int initial = 0;
    for (int index = 0; index < LEN; index++)
    {
        int number = numberAt(index, input);
        if (number != 0)
            initial += apart(index, place[number]);
    }
    candidates.push(Status{initial, 0, input});
    minSteps[input] = 0;

    while (candidates.size() > 0)
    {
        Status top = candidates.top();
        candidates.pop();
        if (minSteps[top.code] == top.done)
        {
            if (FINAL_CODE == top.code)
                return top.done;
            int space;
            for (space = 0; numberAt(space, top.code) != 0; space++)
                ;
            if (space % COLS != 2)
                relax(space + 1, space, top);
            if (space % COLS != 0)
                relax(space - 1, space, top);
            if (6 > space)
                relax(space + COLS, space, top);
            if (COLS <= space)
                relax(space - COLS, space, top);
        }
    }
    return -1;
}

int main()
{
    int input;
    scanf("%d", &input);
    prepare();
    printf("%d\n", work(input));
    return 0;
}
