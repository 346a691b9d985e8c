/* What Microsoft's C library adds to the standard one. It comes before the program's first line.
 *
 * In all these headers, a name that a program can use is given on one line, by #define or using,
 * and nothing else depends on it. That line is left out if the program defines the name itself.
 * They are valid in every standard of C and of C++ that is tried. */
#pragma once
#pragma GCC system_header

#include <judge_standard.h>
#ifndef __cplusplus
#include <minmax.h>
#endif

#define JUDGE_FUNCTION static __inline__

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

#define JUDGE_FOUR(p) (p)[0], (p)[1], (p)[2], (p)[3]
#define JUDGE_SIXTEEN(p) JUDGE_FOUR(p), JUDGE_FOUR(p + 4), JUDGE_FOUR(p + 8), JUDGE_FOUR(p + 12)
#define JUDGE_TARGETS(p) JUDGE_SIXTEEN(p), JUDGE_SIXTEEN(p + 16), JUDGE_SIXTEEN(p + 32)

/* From the text, or else from the stream. A size follows each target of %s, %c and %[. */
JUDGE_FUNCTION int judge_scan(const char *text, FILE *stream, const char *format, ...) {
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
    return text ? sscanf(text, format, JUDGE_TARGETS(targets))
                : fscanf(stream, format, JUDGE_TARGETS(targets));
}

JUDGE_FUNCTION char *judge_gets(char *line, size_t size) {
    int next;
    if (!fgets(line, (int)size, stdin)) return NULL;
    /* A line that just fits has left its end behind. */
    if (!strchr(line, '\n') && (next = getchar()) != '\n') ungetc(next, stdin);
    line[strcspn(line, "\n")] = 0;
    return line;
}

JUDGE_FUNCTION int judge_opened(FILE **result, FILE *stream) {
    return (*result = stream) ? 0 : errno;
}

#define scanf_s(...) judge_scan(NULL, stdin, __VA_ARGS__)
#define fscanf_s(...) judge_scan(NULL, __VA_ARGS__)
#define sscanf_s(text, ...) judge_scan(text, NULL, __VA_ARGS__)
#define gets_s(...) judge_gets(__VA_ARGS__)
#define fopen_s(result, name, mode) judge_opened(result, fopen(name, mode))
#define freopen_s(result, name, mode, stream) judge_opened(result, freopen(name, mode, stream))
#define fread_s(buffer, room, size, count, stream) fread(buffer, size, count, stream)

/* Output */

JUDGE_FUNCTION int judge_sprintf(char *text, size_t size, const char *format, ...) {
    int length;
    va_list arguments;
    va_start(arguments, format);
    length = vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return length;
}

#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s(...) judge_sprintf(__VA_ARGS__)
#define vsprintf_s vsnprintf
#define _snprintf snprintf

/* Strings */

JUDGE_FUNCTION int judge_strncpy(char *to, size_t size, const char *from, size_t most) {
    size_t length = 0;
    while (length < most && length + 1 < size && from[length]) length++;
    memmove(to, from, length);
    to[length] = 0;
    return 0;
}

JUDGE_FUNCTION int judge_strncat(char *to, size_t size, const char *from, size_t most) {
    return judge_strncpy(to + strlen(to), size - strlen(to), from, most);
}

JUDGE_FUNCTION int judge_memmove(void *to, size_t room, const void *from, size_t size) {
    if (size > room) return ERANGE;
    memmove(to, from, size);
    return 0;
}

JUDGE_FUNCTION char *judge_strrev(char *text) {
    char *first = text, *last = text + strlen(text), held;
    for (; last - first > 1; first++) held = *first, *first = *--last, *last = held;
    return text;
}

JUDGE_FUNCTION char *judge_each_letter(char *text, int (*change)(int)) {
    char *at;
    for (at = text; *at; at++) *at = (char)change((unsigned char)*at);
    return text;
}

/* Only a decimal number has a sign. In another radix, `bits` are shown. */
JUDGE_FUNCTION char *judge_digits(long long value, unsigned long long bits, char *text, int radix) {
    int has_sign = value < 0 && radix == 10;
    unsigned long long rest = has_sign ? 0 - (unsigned long long)value : bits;
    char *end = text;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % radix];
    while (rest /= radix);
    if (has_sign) *end++ = '-';
    *end = 0;
    return judge_strrev(text);
}

JUDGE_FUNCTION char *judge_itoa(int value, char *text, int radix) {
    return judge_digits(value, (unsigned)value, text, radix);
}

JUDGE_FUNCTION char *judge_i64toa(long long value, char *text, int radix) {
    return judge_digits(value, value, text, radix);
}

JUDGE_FUNCTION int judge_itoa_s(long long value, char *text, size_t size, int radix) {
    char digits[66];
    if (value == (int)value) judge_itoa((int)value, digits, radix);
    else judge_i64toa(value, digits, radix);
    return judge_strncpy(text, size, digits, sizeof digits);
}

#define strcpy_s(...) judge_strncpy(__VA_ARGS__, (size_t)-1)
#define strncpy_s(...) judge_strncpy(__VA_ARGS__)
#define strcat_s(...) judge_strncat(__VA_ARGS__, (size_t)-1)
#define strncat_s(...) judge_strncat(__VA_ARGS__)
#define strtok_s strtok_r
#define strnlen_s strnlen
#define memcpy_s(...) judge_memmove(__VA_ARGS__)
#define memmove_s(...) judge_memmove(__VA_ARGS__)
#define _strdup strdup
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define strnicmp strncasecmp
#define _strnicmp strncasecmp
#define strrev(text) judge_strrev(text)
#define _strrev(text) judge_strrev(text)
#define strupr(text) judge_each_letter(text, toupper)
#define _strupr(text) judge_each_letter(text, toupper)
#define strlwr(text) judge_each_letter(text, tolower)
#define _strlwr(text) judge_each_letter(text, tolower)
#define itoa(...) judge_itoa(__VA_ARGS__)
#define _itoa(...) judge_itoa(__VA_ARGS__)
#define ltoa(...) judge_i64toa(__VA_ARGS__)
#define _ltoa(...) judge_i64toa(__VA_ARGS__)
#define lltoa(...) judge_i64toa(__VA_ARGS__)
#define _i64toa(...) judge_i64toa(__VA_ARGS__)
#define _itoa_s(...) judge_itoa_s(__VA_ARGS__)
#define _ltoa_s(...) judge_itoa_s(__VA_ARGS__)
#define _i64toa_s(...) judge_itoa_s(__VA_ARGS__)
#define _atoi64 atoll
#define _abs64 llabs

/* Time */

#define localtime_s(result, moment) (localtime_r(moment, result) ? 0 : EINVAL)
#define ctime_s(text, size, moment) (ctime_r(moment, text) ? 0 : EINVAL)

/* In C++ an array brings its own size. */
#ifdef __cplusplus
template <size_t N> char *judge_gets(char (&line)[N]) { return judge_gets(line, N); }

template <size_t N> int judge_sprintf(char (&text)[N], const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, N, format, arguments);
    va_end(arguments);
    return length;
}

template <size_t N> int judge_strncpy(char (&to)[N], const char *from, size_t most) {
    return judge_strncpy(to, N, from, most);
}

template <size_t N> int judge_strncat(char (&to)[N], const char *from, size_t most) {
    return judge_strncat(to, N, from, most);
}

template <size_t N> int judge_itoa_s(long long value, char (&text)[N], int radix) {
    return judge_itoa_s(value, text, N, radix);
}
#endif
