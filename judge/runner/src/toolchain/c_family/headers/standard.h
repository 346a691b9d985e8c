/* The headers that Microsoft's <iostream> brings along, without the names that only POSIX takes and
 * that are free for a variable on Windows. */
#pragma once

#define index judge_posix_index
#define random judge_posix_random
#define y0 judge_posix_y0
#define y1 judge_posix_y1
#define j0 judge_posix_j0
#define j1 judge_posix_j1
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#undef index
#undef random
#undef y0
#undef y1
#undef j0
#undef j1
