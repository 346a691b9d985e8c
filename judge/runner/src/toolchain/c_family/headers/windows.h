/* The clocks of Windows, and a console that ignores all that is done to it. Nothing waits. */
#pragma once

#include <tchar.h>
#ifndef NOMINMAX
#include <minmax.h>
#endif

#define VOID void
#define BOOL int
#define CHAR char
#define SHORT short
#define INT int
#define LONG long
#define FLOAT float
#define BOOLEAN __judge_byte
#define BYTE __judge_byte
#define UCHAR __judge_byte
#define WORD __judge_word
#define USHORT __judge_word
#define UINT __judge_uint
#define UINT32 __judge_uint
#define DWORD __judge_dword
#define ULONG __judge_dword
#define SIZE_T size_t
#define INT64 __judge_longlong
#define LONGLONG __judge_longlong
#define UINT64 __judge_ulonglong
#define ULONGLONG __judge_ulonglong
#define DWORD64 __judge_ulonglong
#define HANDLE __judge_handle
#define HWND __judge_handle
#define LPVOID __judge_handle
#define LPSTR __judge_string
#define LPCSTR __judge_const_string
#define LPCTSTR __judge_const_string
#define WINAPI
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define MAXINT INT_MAX
#define INFINITE 0xFFFFFFFF
#define ZeroMemory(start, size) memset(start, 0, size)
#define CopyMemory(to, from, size) memcpy(to, from, size)

/* Clocks */
#define LARGE_INTEGER __judge_large_integer
#define SYSTEMTIME __judge_system_time
#define GetTickCount() __judge_ticks()
#define GetTickCount64() __judge_ticks()
#define GetCurrentTime() __judge_ticks()
#define timeGetTime() __judge_ticks()
#define timeBeginPeriod(...) __judge_ignore(0, __VA_ARGS__)
#define timeEndPeriod(...) __judge_ignore(0, __VA_ARGS__)
#define QueryPerformanceCounter(result) __judge_store(result, __judge_microseconds())
#define QueryPerformanceFrequency(result) __judge_store(result, 1000000)
#define GetLocalTime(result) __judge_date(result)
#define GetSystemTime(result) __judge_date(result)
#define Sleep(...) __judge_ignore(0, __VA_ARGS__)

/* The console */
#define COORD __judge_coord
#define SMALL_RECT __judge_small_rect
#define CONSOLE_CURSOR_INFO __judge_cursor_info
#define CONSOLE_SCREEN_BUFFER_INFO __judge_screen_info
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define STD_ERROR_HANDLE (-12)
#define INVALID_HANDLE_VALUE ((__judge_handle)-1)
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
#define GetStdHandle(which) __judge_console(which)
#define GetConsoleWindow() __judge_console(0)
#define GetConsoleScreenBufferInfo(...) __judge_screen(__VA_ARGS__)
#define GetConsoleCursorInfo(console, result) __judge_clear(console, result, sizeof *(result))
#define GetConsoleMode(console, result) __judge_clear(console, result, sizeof *(result))
#define GetConsoleCP() __judge_ignore(65001)
#define GetConsoleOutputCP() __judge_ignore(65001)
#define GetLastError() __judge_ignore(0)
#define SetConsoleCursorPosition(...) __judge_move(__VA_ARGS__)
#define SetConsoleScreenBufferSize(...) __judge_move(__VA_ARGS__)
#define SetConsoleCursorInfo(...) __judge_ignore(1, __VA_ARGS__)
#define SetConsoleTextAttribute(...) __judge_ignore(1, __VA_ARGS__)
#define SetConsoleWindowInfo(...) __judge_ignore(1, __VA_ARGS__)
#define SetConsoleMode(...) __judge_ignore(1, __VA_ARGS__)
#define SetConsoleCP(...) __judge_ignore(1, __VA_ARGS__)
#define SetConsoleOutputCP(...) __judge_ignore(1, __VA_ARGS__)
#define SetConsoleTitle(...) __judge_ignore(1, __VA_ARGS__)
#define SetConsoleTitleA(...) __judge_ignore(1, __VA_ARGS__)
#define SetConsoleTitleW(...) __judge_ignore(1, __VA_ARGS__)
#define FillConsoleOutputCharacter(...) __judge_ignore(1, __VA_ARGS__)
#define FillConsoleOutputAttribute(...) __judge_ignore(1, __VA_ARGS__)
#define CloseHandle(...) __judge_ignore(1, __VA_ARGS__)
#define Beep(...) __judge_ignore(1, __VA_ARGS__)
#define MessageBox(...) __judge_ignore(1, __VA_ARGS__)
#define MessageBoxA(...) __judge_ignore(1, __VA_ARGS__)
