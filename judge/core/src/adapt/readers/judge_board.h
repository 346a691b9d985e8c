/* Gives a student's program the board that the judge has put in place of their own. It is valid as C
 * and as C++, and works before main. */
#include <stdio.h>

static int __judge_tile(int cell) {
    static int tiles[18], count;
    FILE *file = count ? 0 : fopen("judge_board.txt", "r");
    while (file && count < 18 && fscanf(file, "%d", &tiles[count]) == 1) count++;
    if (file) fclose(file);
    return tiles[cell];
}

/* Each @ becomes the next tile. A string starts at each cell at most, so each has its own room. */
static char *__judge_fill(const char *marks, int first, const char *blank) {
    static char texts[16][256];
    char *text = texts[first], *end = text;
    for (; *marks && end < text + 240; marks++) {
        if (*marks != '@') end += sprintf(end, "%c", *marks);
        else if (__judge_tile(first++)) end += sprintf(end, "%d", __judge_tile(first - 1));
        else end += sprintf(end, "%s", blank);
    }
    return text;
}

static int __judge_number(const char *digits) {
    int number = 0;
    sscanf(digits, "%d", &number);
    return number;
}
