/* What Microsoft's C library adds to the standard one. It comes before the program's first line.
 *
 * In all these headers, a name that a program can use is given on one line, by #define or using,
 * and nothing else depends on it. That line is left out if the program defines the name itself.
 * Every other name starts with two underscores, which the standards keep from programs.
 * They are valid in every standard of C and of C++ that is tried. */
#pragma once
#pragma GCC system_header

#include <judge_standard.h>
#ifndef __cplusplus
#include <minmax.h>
#endif

#define __JUDGE_FUNCTION static __inline__
#include <judge_windows.h>

#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _int64 long long
#define errno_t int
#define rsize_t size_t
#define __forceinline __inline__
#define __cdecl
#define __stdcall
#define __fastcall
#define __declspec(what)
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define _TRUNCATE ((size_t)-1)
#define _MAX_PATH 260
#define CLK_TCK CLOCKS_PER_SEC
#define _sleep(milliseconds) ((void)(milliseconds))

/* Input */

#define __JUDGE_FOUR(p) (p)[0], (p)[1], (p)[2], (p)[3]
#define __JUDGE_SIXTEEN(p) __JUDGE_FOUR(p), __JUDGE_FOUR(p + 4), __JUDGE_FOUR(p + 8), __JUDGE_FOUR(p + 12)
#define __JUDGE_TARGETS(p) __JUDGE_SIXTEEN(p), __JUDGE_SIXTEEN(p + 16), __JUDGE_SIXTEEN(p + 32)

/* From the text, or else from the stream. A size follows each target of %s, %c and %[. */
__JUDGE_FUNCTION int __judge_scan(const char *text, FILE *stream, const char *format, ...) {
    void *targets[48] = {0};
    size_t count = 0;
    const char *at = format;
    va_list arguments;
    va_start(arguments, format);
    while ((at = strchr(at, '%')) && count < sizeof targets / sizeof *targets) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        if (!*at) break;
        if (is_stored) targets[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("sc[", *at)) (void)va_arg(arguments, unsigned);
        if (*at == '[') {
            /* The first member of a set may be a bracket. */
            at += at[1] == '^' ? 2 : 1;
            if (!*at || !(at = strchr(at + 1, ']'))) break;
        }
        at++;
    }
    va_end(arguments);
    return text ? sscanf(text, format, __JUDGE_TARGETS(targets))
                : fscanf(stream, format, __JUDGE_TARGETS(targets));
}

__JUDGE_FUNCTION char *__judge_gets(char *line, size_t size) {
    int next;
    if (!fgets(line, (int)size, stdin)) return NULL;
    /* A line that just fits has left its end behind. */
    if (!strchr(line, '\n') && (next = getchar()) != '\n') ungetc(next, stdin);
    line[strcspn(line, "\n")] = 0;
    return line;
}

__JUDGE_FUNCTION int __judge_opened(FILE **result, FILE *stream) {
    return (*result = stream) ? 0 : errno;
}

#define scanf_s(...) __judge_scan(NULL, stdin, __VA_ARGS__)
#define fscanf_s(...) __judge_scan(NULL, __VA_ARGS__)
#define sscanf_s(text, ...) __judge_scan(text, NULL, __VA_ARGS__)
#define gets_s(...) __judge_gets(__VA_ARGS__)
#define fopen_s(result, name, mode) __judge_opened(result, fopen(name, mode))
#define freopen_s(result, name, mode, stream) __judge_opened(result, freopen(name, mode, stream))
#define fread_s(buffer, room, size, count, stream) fread(buffer, size, count, stream)

/* Output */

__JUDGE_FUNCTION int __judge_sprintf(char *text, size_t size, const char *format, ...) {
    int length;
    va_list arguments;
    va_start(arguments, format);
    length = vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return length;
}

#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s(...) __judge_sprintf(__VA_ARGS__)
#define vsprintf_s vsnprintf
#define _snprintf snprintf

/* Strings */

__JUDGE_FUNCTION int __judge_strncpy(char *to, size_t size, const char *from, size_t most) {
    size_t length = 0;
    while (length < most && length + 1 < size && from[length]) length++;
    memmove(to, from, length);
    to[length] = 0;
    return 0;
}

__JUDGE_FUNCTION int __judge_strncat(char *to, size_t size, const char *from, size_t most) {
    return __judge_strncpy(to + strlen(to), size - strlen(to), from, most);
}

__JUDGE_FUNCTION int __judge_memmove(void *to, size_t room, const void *from, size_t size) {
    if (size > room) return ERANGE;
    memmove(to, from, size);
    return 0;
}

__JUDGE_FUNCTION char *__judge_strrev(char *text) {
    char *first = text, *last = text + strlen(text), held;
    for (; last - first > 1; first++) held = *first, *first = *--last, *last = held;
    return text;
}

__JUDGE_FUNCTION char *__judge_each_letter(char *text, int (*change)(int)) {
    char *at;
    for (at = text; *at; at++) *at = (char)change((unsigned char)*at);
    return text;
}

/* Only a decimal number has a sign. In another radix, `bits` are shown. */
__JUDGE_FUNCTION char *__judge_digits(long long value, unsigned long long bits, char *text, int radix) {
    int has_sign = value < 0 && radix == 10;
    unsigned long long rest = has_sign ? 0 - (unsigned long long)value : bits;
    char *end = text;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % radix];
    while (rest /= radix);
    if (has_sign) *end++ = '-';
    *end = 0;
    return __judge_strrev(text);
}

__JUDGE_FUNCTION char *__judge_itoa(int value, char *text, int radix) {
    return __judge_digits(value, (unsigned)value, text, radix);
}

__JUDGE_FUNCTION char *__judge_i64toa(long long value, char *text, int radix) {
    return __judge_digits(value, value, text, radix);
}

__JUDGE_FUNCTION int __judge_itoa_s(long long value, char *text, size_t size, int radix) {
    char digits[66];
    if (value == (int)value) __judge_itoa((int)value, digits, radix);
    else __judge_i64toa(value, digits, radix);
    return __judge_strncpy(text, size, digits, sizeof digits);
}

#define strcpy_s(...) __judge_strncpy(__VA_ARGS__, (size_t)-1)
#define strncpy_s(...) __judge_strncpy(__VA_ARGS__)
#define strcat_s(...) __judge_strncat(__VA_ARGS__, (size_t)-1)
#define strncat_s(...) __judge_strncat(__VA_ARGS__)
#define strtok_s strtok_r
#define strnlen_s strnlen
#define memcpy_s(...) __judge_memmove(__VA_ARGS__)
#define memmove_s(...) __judge_memmove(__VA_ARGS__)
#define _strdup strdup
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define strnicmp strncasecmp
#define _strnicmp strncasecmp
#define strrev(text) __judge_strrev(text)
#define _strrev(text) __judge_strrev(text)
#define strupr(text) __judge_each_letter(text, toupper)
#define _strupr(text) __judge_each_letter(text, toupper)
#define strlwr(text) __judge_each_letter(text, tolower)
#define _strlwr(text) __judge_each_letter(text, tolower)
#define itoa(...) __judge_itoa(__VA_ARGS__)
#define _itoa(...) __judge_itoa(__VA_ARGS__)
#define ltoa(...) __judge_i64toa(__VA_ARGS__)
#define _ltoa(...) __judge_i64toa(__VA_ARGS__)
#define lltoa(...) __judge_i64toa(__VA_ARGS__)
#define _i64toa(...) __judge_i64toa(__VA_ARGS__)
#define _itoa_s(...) __judge_itoa_s(__VA_ARGS__)
#define _ltoa_s(...) __judge_itoa_s(__VA_ARGS__)
#define _i64toa_s(...) __judge_itoa_s(__VA_ARGS__)
#define _atoi64 atoll
#define _abs64 llabs

/* Time */

#define localtime_s(result, moment) (localtime_r(moment, result) ? 0 : EINVAL)
#define ctime_s(text, size, moment) (ctime_r(moment, text) ? 0 : EINVAL)

/* In C++ an array brings its own size. */
#ifdef __cplusplus
template <size_t N> char *__judge_gets(char (&line)[N]) { return __judge_gets(line, N); }

template <size_t N> int __judge_sprintf(char (&text)[N], const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, N, format, arguments);
    va_end(arguments);
    return length;
}

template <size_t N> int __judge_strncpy(char (&to)[N], const char *from, size_t most) {
    return __judge_strncpy(to, N, from, most);
}

template <size_t N> int __judge_strncat(char (&to)[N], const char *from, size_t most) {
    return __judge_strncat(to, N, from, most);
}

template <size_t N> int __judge_itoa_s(long long value, char (&text)[N], int radix) {
    return __judge_itoa_s(value, text, N, radix);
}
#endif
