/* The types and functions behind windows.h. They come before the program's first line, where none
 * of its own macros can touch them. */
#pragma once

typedef unsigned char __judge_byte;
typedef unsigned short __judge_word;
typedef unsigned __judge_uint;
typedef unsigned long __judge_dword;
typedef long long __judge_longlong;
typedef unsigned long long __judge_ulonglong;
typedef void *__judge_handle;
typedef char *__judge_string;
typedef const char *__judge_const_string;

/* Clocks */

typedef union {
    struct {
        unsigned LowPart;
        int HighPart;
    };
    long long QuadPart;
} __judge_large_integer;

typedef struct {
    __judge_word wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} __judge_system_time;

__JUDGE_FUNCTION long long __judge_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

__JUDGE_FUNCTION int __judge_store(__judge_large_integer *result, long long value) {
    result->QuadPart = value;
    return 1;
}

__JUDGE_FUNCTION void __judge_date(__judge_system_time *result) {
    struct timespec now;
    struct tm date;
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &date);
    result->wYear = date.tm_year + 1900, result->wMonth = date.tm_mon + 1;
    result->wDayOfWeek = date.tm_wday, result->wDay = date.tm_mday;
    result->wHour = date.tm_hour, result->wMinute = date.tm_min, result->wSecond = date.tm_sec;
    result->wMilliseconds = now.tv_nsec / 1000000;
}

__JUDGE_FUNCTION __judge_dword __judge_ticks(void) { return __judge_microseconds() / 1000; }

/* Its arguments are evaluated, as those of the call that it stands for would be. */
__JUDGE_FUNCTION int __judge_ignore(int result, ...) { return result; }

/* The console */

typedef struct {
    short X, Y;
} __judge_coord;

typedef struct {
    short Left, Top, Right, Bottom;
} __judge_small_rect;

typedef struct {
    __judge_dword dwSize;
    int bVisible;
} __judge_cursor_info;

typedef struct {
    __judge_coord dwSize, dwCursorPosition;
    __judge_word wAttributes;
    __judge_small_rect srWindow;
    __judge_coord dwMaximumWindowSize;
} __judge_screen_info;

__JUDGE_FUNCTION __judge_handle __judge_console(int which) { return stdout; }

__JUDGE_FUNCTION int __judge_screen(__judge_handle console, __judge_screen_info *result) {
    __judge_screen_info usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
    *result = usual;
    return 1;
}

__JUDGE_FUNCTION int __judge_move(__judge_handle console, __judge_coord place) { return 1; }

__JUDGE_FUNCTION int __judge_clear(__judge_handle console, void *result, size_t size) {
    memset(result, 0, size);
    return 1;
}
