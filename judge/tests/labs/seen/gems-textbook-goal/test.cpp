// 试一下优先队列是大的先出还是小的先出
#include <iostream>
#include <queue>
using namespace std;

int main()
{
    priority_queue<int> q;
    q.push(5);
    q.push(2);
    q.push(7);
    for (; !q.empty(); q.pop())
        cout << q.top() << endl;
    return 0;
}
