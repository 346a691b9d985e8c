/* The clocks of Windows, and a console that ignores all that is done to it. Nothing waits. */
#pragma once

#include <tchar.h>
#ifndef NOMINMAX
#include <minmax.h>
#endif

typedef unsigned char judge_byte;
typedef unsigned short judge_word;
typedef unsigned judge_uint;
typedef unsigned long judge_dword;
typedef long long judge_longlong;
typedef unsigned long long judge_ulonglong;
typedef void *judge_handle;
typedef char *judge_string;
typedef const char *judge_const_string;

#define VOID void
#define BOOL int
#define CHAR char
#define SHORT short
#define INT int
#define LONG long
#define FLOAT float
#define BOOLEAN judge_byte
#define BYTE judge_byte
#define UCHAR judge_byte
#define WORD judge_word
#define USHORT judge_word
#define UINT judge_uint
#define UINT32 judge_uint
#define DWORD judge_dword
#define ULONG judge_dword
#define SIZE_T size_t
#define INT64 judge_longlong
#define LONGLONG judge_longlong
#define UINT64 judge_ulonglong
#define ULONGLONG judge_ulonglong
#define DWORD64 judge_ulonglong
#define HANDLE judge_handle
#define HWND judge_handle
#define LPVOID judge_handle
#define LPSTR judge_string
#define LPCSTR judge_const_string
#define LPCTSTR judge_const_string
#define WINAPI
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define MAXINT INT_MAX
#define INFINITE 0xFFFFFFFF
#define ZeroMemory(start, size) memset(start, 0, size)
#define CopyMemory(to, from, size) memcpy(to, from, size)

/* Clocks */

typedef union {
    struct {
        unsigned LowPart;
        int HighPart;
    };
    long long QuadPart;
} judge_large_integer;

typedef struct {
    judge_word wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} judge_system_time;

JUDGE_FUNCTION long long judge_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

JUDGE_FUNCTION int judge_store(judge_large_integer *result, long long value) {
    result->QuadPart = value;
    return 1;
}

JUDGE_FUNCTION void judge_date(judge_system_time *result) {
    struct timespec now;
    struct tm date;
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &date);
    result->wYear = date.tm_year + 1900, result->wMonth = date.tm_mon + 1;
    result->wDayOfWeek = date.tm_wday, result->wDay = date.tm_mday;
    result->wHour = date.tm_hour, result->wMinute = date.tm_min, result->wSecond = date.tm_sec;
    result->wMilliseconds = now.tv_nsec / 1000000;
}

JUDGE_FUNCTION judge_dword judge_ticks(void) { return judge_microseconds() / 1000; }

/* Its arguments are evaluated, as those of the call that it stands for would be. */
JUDGE_FUNCTION int judge_ignore(int result, ...) { return result; }

#define LARGE_INTEGER judge_large_integer
#define SYSTEMTIME judge_system_time
#define GetTickCount() judge_ticks()
#define GetTickCount64() judge_ticks()
#define GetCurrentTime() judge_ticks()
#define timeGetTime() judge_ticks()
#define timeBeginPeriod(...) judge_ignore(0, __VA_ARGS__)
#define timeEndPeriod(...) judge_ignore(0, __VA_ARGS__)
#define QueryPerformanceCounter(result) judge_store(result, judge_microseconds())
#define QueryPerformanceFrequency(result) judge_store(result, 1000000)
#define GetLocalTime(result) judge_date(result)
#define GetSystemTime(result) judge_date(result)
#define Sleep(...) judge_ignore(0, __VA_ARGS__)

/* The console */

typedef struct {
    short X, Y;
} judge_coord;

typedef struct {
    short Left, Top, Right, Bottom;
} judge_small_rect;

typedef struct {
    judge_dword dwSize;
    int bVisible;
} judge_cursor_info;

typedef struct {
    judge_coord dwSize, dwCursorPosition;
    judge_word wAttributes;
    judge_small_rect srWindow;
    judge_coord dwMaximumWindowSize;
} judge_screen_info;

JUDGE_FUNCTION judge_handle judge_console(int which) { return stdout; }

JUDGE_FUNCTION int judge_screen(judge_handle console, judge_screen_info *result) {
    judge_screen_info usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
    *result = usual;
    return 1;
}

JUDGE_FUNCTION int judge_move(judge_handle console, judge_coord place) { return 1; }

JUDGE_FUNCTION int judge_clear(judge_handle console, void *result, size_t size) {
    memset(result, 0, size);
    return 1;
}

#define COORD judge_coord
#define SMALL_RECT judge_small_rect
#define CONSOLE_CURSOR_INFO judge_cursor_info
#define CONSOLE_SCREEN_BUFFER_INFO judge_screen_info
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define STD_ERROR_HANDLE (-12)
#define INVALID_HANDLE_VALUE ((judge_handle)-1)
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define CP_ACP 0
#define CP_UTF8 65001
#define MB_OK 0
#define GetStdHandle(which) judge_console(which)
#define GetConsoleWindow() judge_console(0)
#define GetConsoleScreenBufferInfo(...) judge_screen(__VA_ARGS__)
#define GetConsoleCursorInfo(console, result) judge_clear(console, result, sizeof *(result))
#define GetConsoleMode(console, result) judge_clear(console, result, sizeof *(result))
#define GetConsoleCP() judge_ignore(65001)
#define GetConsoleOutputCP() judge_ignore(65001)
#define GetLastError() judge_ignore(0)
#define SetConsoleCursorPosition(...) judge_move(__VA_ARGS__)
#define SetConsoleScreenBufferSize(...) judge_move(__VA_ARGS__)
#define SetConsoleCursorInfo(...) judge_ignore(1, __VA_ARGS__)
#define SetConsoleTextAttribute(...) judge_ignore(1, __VA_ARGS__)
#define SetConsoleWindowInfo(...) judge_ignore(1, __VA_ARGS__)
#define SetConsoleMode(...) judge_ignore(1, __VA_ARGS__)
#define SetConsoleCP(...) judge_ignore(1, __VA_ARGS__)
#define SetConsoleOutputCP(...) judge_ignore(1, __VA_ARGS__)
#define SetConsoleTitle(...) judge_ignore(1, __VA_ARGS__)
#define SetConsoleTitleA(...) judge_ignore(1, __VA_ARGS__)
#define SetConsoleTitleW(...) judge_ignore(1, __VA_ARGS__)
#define FillConsoleOutputCharacter(...) judge_ignore(1, __VA_ARGS__)
#define FillConsoleOutputAttribute(...) judge_ignore(1, __VA_ARGS__)
#define CloseHandle(...) judge_ignore(1, __VA_ARGS__)
#define Beep(...) judge_ignore(1, __VA_ARGS__)
#define MessageBox(...) judge_ignore(1, __VA_ARGS__)
#define MessageBoxA(...) judge_ignore(1, __VA_ARGS__)
