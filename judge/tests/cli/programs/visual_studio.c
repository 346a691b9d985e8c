/* Prints 2 if all that it uses works as on Windows. It is valid as C and as C++. */
#include "stdafx.h"
#include <Windows.h>
#include <conio.h>
#include <assert.h>
#pragma comment(lib, "winmm.lib")

int index, y1;

void _tmain(int argc, _TCHAR *argv[]) {
    LARGE_INTEGER start, rate;
    DWORD ticks = GetTickCount();
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD corner = {0, 0};
    FILE *file;
    char first, word[8], set[8], text[40];
    unsigned __int64 wide = 0;
    int last = 0;

    QueryPerformanceFrequency(&rate);
    QueryPerformanceCounter(&start);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleTextAttribute(console, FOREGROUND_RED | FOREGROUND_INTENSITY);
    SetConsoleCursorPosition(console, corner);
    Sleep(600000);
    _sleep(600000);
    assert(rate.QuadPart > 0 && timeGetTime() >= ticks);

    _getch();
    assert(scanf_s("%c", &first, 1) == 1 && first == '1');
    assert(gets_s(text, sizeof text) && !strcmp(text, "20345678"));
    assert(sscanf_s("ab 5% ]%s 8589934592 7", "%s %*d%% %[]%s] %I64u %d", word, 8, set, 8, &wide, &last) == 4);
    assert(!strcmp(word, "ab") && !strcmp(set, "]%s") && last == 7);
    sprintf_s(text, sizeof text, "%I64d", wide);
    assert(!strcmp(text, "8589934592"));
    assert(!strcmp(itoa(-12, text, 10), "-12") && !strcmp(_itoa(-1, text, 16), "ffffffff"));
    strcpy_s(text, sizeof text, "ab");
    strcat_s(text, sizeof text, "c");
    assert(!strcmp(strupr(strrev(text)), "CBA") && min(3, strlen(word)) == 2);
#ifdef __cplusplus
    strcpy_s(word, "xy");
    sprintf_s(text, "%s%d", word, 1);
    assert(!strcmp(text, "xy1"));
#endif

    assert(fopen_s(&file, "absent.txt", "r") && !fopen_s(&file, "log.txt", "w"));
    fprintf_s(file, "2");
    assert(!freopen_s(&file, "log.txt", "r", file) && fscanf_s(file, "%d", &last) == 1);
    printf_s("%d\n", last);
    while (!_kbhit()) Sleep(100);
    return;
}
