// ConsoleApplication1.cpp : 此文件包含 "main" 函数。程序执行将在此处开始并结束。
#include "pch.h"
#include <Windows.h>
#include <stdio.h>
#include <stdlib.h>
#include <queue>
#include <unordered_map>
#include "Chess.h"

struct Rec { Chess prev; int g; };
std::unordered_map<Chess, Rec> table;

void Output(Chess c)
{
    if (table[c].g) Output(table[c].prev);
    printf("Step %02d   h = %d\n", table[c].g, Distance(c));
    for (int i = 0; i < 9; i++)
    {
        if (At(c, i)) printf("| %d ", At(c, i));
        else printf("|   ");
        if (i % 3 == 2) printf("|\n");
    }
}

bool Search(Chess s)
{
    typedef std::pair<int, Chess> P;
    std::priority_queue<P, std::vector<P>, std::greater<P>> open;
    table[s] = { s, 0 };
    for (open.push({ 0, s }); !open.empty();)
    {
        Chess c = open.top().second;
        open.pop();
        if (Distance(c) == 0) { Output(c); return true; }
        int e = 0, g = table[c].g + 1;
        while (At(c, e)) e++;
        for (int k = 0; k < 9; k++)
        {
            if (Gap(e, k) != 1) continue;
            Chess n = Slide(c, k, e);
            auto it = table.find(n);
            if (it != table.end() && it->second.g <= g) continue;
            table[n] = { c, g };
            open.push({ g + Distance(n), n });
        }
    }
    return false;
}

int main()
{
    int sel = 0, v = 0;
    Chess s = 0;
    system("cls");
    printf("\t\t八数码求解系统\n\t0 - 退出\n\t1 - 使用说明\n\t2 - A*求解\n输入序号：");
    scanf_s("%d", &sel);
    if (sel == 1) printf("分三行输入九个数字，0是空格。\n");
    if (sel != 2) return 0;
    printf("输入棋盘：\n");
    for (int i = 0; i < 9; i++) { scanf_s("%d", &v); s |= (Chess)v << 4 * i; }
    LARGE_INTEGER t1, t2, fr;
    QueryPerformanceFrequency(&fr);
    QueryPerformanceCounter(&t1);
    if (!Search(s)) printf("无法到达目标状态\n");
    QueryPerformanceCounter(&t2);
    printf("结点总数：%d\t时间：%lfs\n", (int)table.size(), (double)(t2.QuadPart - t1.QuadPart) / fr.QuadPart);
    system("pause");
}
