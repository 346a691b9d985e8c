/* Reports the boards that a C or C++ program holds, as `recorder.rs` describes. The program
 * must be built without optimisation.
 *
 * It knows no types. On its first few looks at a place it searches the function's frame, its global
 * variables and what they point to, for bytes that spell a board. Each find is a variable, and from
 * then on it reads only those. */
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_STEPS = 40000000,
    MOST_PLACES = 8192,
    /* A place may have this many looks that find nothing new. Each that does wins two back. */
    SPARE_LOOKS = 24,
    SEARCHING_LOOKS = 3,
    /* The numbers beside a board are given only in the first so many looks at a place. */
    NUMBERED_LOOKS = 64,
    HISTORIES = 1 << 12,
    MOST_VARIABLES = 32,
    MOST_ROOTS = 32,
    MOST_REGIONS = 96,
    MOST_POINTERS = 3,
    /* So many variables may be followed to one node. They may part later. */
    MOST_ALIASES = 2,
    /* An index is looked for in so many bytes at each end of a frame. */
    INDEX_BYTES = 64,
    /* An array with fewer elements than this is no store of nodes. */
    LEAST_NODES = 100,
    /* So much is searched at each end of a frame, of a global, and at the end of a pointer. */
    FRAME_BYTES = 1024,
    GLOBAL_BYTES = 256,
    POINTED_BYTES = 96,
    /* A large argument lies just beyond the frame. */
    ARGUMENT_BYTES = 128,
    /* A row of an array may have this many cells to spare, as in `int a[10][10]`. */
    MOST_PADDING = 7,
    /* This is enough for any board, from its first tile. */
    BOARD_BYTES = 384,
    NUMBERS_BESIDE = 10,
    NUMBERS_OF_A_FRAME = 24,
    LARGEST_NUMBER = 9999,
    PAGE_BYTES = 4096,
    LANDMARKS = 4,
    BYTES_A_WRITE = 1 << 16
};

/* The roots after these two are the global variables. */
enum { TOP_OF_FRAME, BOTTOM_OF_FRAME, FIRST_GLOBAL };

typedef enum { IN_AN_ARRAY, IN_POINTED_ROWS, IN_A_NUMBER } Storage;

/* How a board is written in memory. */
typedef struct {
    Storage storage;
    /* The bytes of one tile, or of the number. */
    int width;
    /* The bytes from one row, or its pointer, to the next. For a number it is the base. */
    int step;
} Layout;

/* The way to an address: from a root, add each offset, and follow a pointer between them. In an
 * array it may start at the element whose index lies in another root. */
typedef struct {
    int root, pointers, offsets[MOST_POINTERS + 1];
    int is_indexed, index_root, index_offset;
} Route;

typedef struct {
    Route route;
    Layout layout;
    int number, is_an_echo;
    /* The history is a hash of its path, and of all the boards that it has held. */
    uint64_t board, history;
} Variable;

typedef struct {
    int looks, spare_looks, count;
    Variable variables[MOST_VARIABLES];
} Place;

typedef struct {
    const char *start;
    int size;
    Route route;
    /* A root that is an array has so many elements, of so many bytes. */
    size_t elements, element_size;
} Region;

static int rows, columns, cells, blanks, most_looks, variables_so_far;
static long steps;
static Place *places[MOST_PLACES];
/* Each history that a variable has had lies at its own index, until another takes that. */
static uint64_t histories[HISTORIES];
/* These are addresses in the stack, the static data, and the heaps of small and large blocks. */
static uintptr_t landmarks[LANDMARKS];
static Region roots[MOST_ROOTS];
static int root_count;
static char unwritten[2 * BYTES_A_WRITE];
static int unwritten_bytes;

static void flush(void) {
    unwritten[unwritten_bytes++] = '\n';
    fwrite(unwritten, 1, unwritten_bytes, stderr);
    fflush(stderr);
    unwritten_bytes = 0;
}

/* ---- Reading memory that may not be there ---- */

#ifdef _WIN32
#include <windows.h>

static void catch_bad_addresses(void) {}

static int copy_if_there(void *copy, const char *address, size_t size) {
    if (IsBadReadPtr(address, size)) return 0;
    memcpy(copy, address, size);
    return 1;
}
#else
static sigjmp_buf before_the_copy;
static volatile sig_atomic_t is_copying;

static void on_bad_address(int number) {
    if (is_copying) siglongjmp(before_the_copy, 1);
    flush();
    _Exit(128 + number);
}

static void catch_bad_addresses(void) {
    static struct sigaction action;
    action.sa_handler = on_bad_address;
    action.sa_flags = SA_NODEFER;
    sigaction(SIGSEGV, &action, 0);
    sigaction(SIGBUS, &action, 0);
}

static int copy_if_there(void *copy, const char *address, size_t size) {
    if (sigsetjmp(before_the_copy, 0)) {
        is_copying = 0;
        return 0;
    }
    is_copying = 1;
    memcpy(copy, address, size);
    is_copying = 0;
    return 1;
}
#endif

/* A variable may lie near the end of all that is mapped. What is not there reads as zeros. */
static void copy_what_is_there(char *copy, const char *address, size_t size) {
    while (size > 0) {
        size_t on_this_page = PAGE_BYTES - (uintptr_t)address % PAGE_BYTES;
        size_t piece = size < on_this_page ? size : on_this_page;
        if (!copy_if_there(copy, address, piece)) memset(copy, 0, piece);
        copy += piece;
        address += piece;
        size -= piece;
    }
}

/* It gives null for bytes that point nowhere near the program's memory. To try those would be slow. */
static const char *pointer_in(const char *bytes) {
    uintptr_t value;
    int each;
    memcpy(&value, bytes, sizeof value);
    for (each = 0; each < LANDMARKS && value >= PAGE_BYTES * 256; each++) {
        uint64_t apart = value > landmarks[each] ? value - landmarks[each] : landmarks[each] - value;
        if (apart >> 33 == 0) return (const char *)value;
    }
    return 0;
}

static int64_t integer_in(const char *bytes, int width) {
    if (width == 1) return *(const signed char *)bytes;
    if (width == 2) return *(const int16_t *)bytes;
    return width == 4 ? *(const int32_t *)bytes : *(const int64_t *)bytes;
}

/* ---- Reading a board. It has four bits for each tile, and 0 is no board. ---- */

/* It gives -1 for what is neither a tile nor a usual blank. */
static int tile_of(int64_t value) {
    if (value >= 0 && value <= cells) return (int)value % cells;
    if (value >= '0' && value <= '0' + cells) return (int)(value - '0') % cells;
    if (value >= 'a' && value < 'a' + cells - 10) return (int)value - 'a' + 10;
    if (value >= 'A' && value < 'A' + cells - 10) return (int)value - 'A' + 10;
    switch (value) {
    case -1: case 'x': case 'X': case 'x' - '0': case ' ': case '_': case '*': case '#': case '.':
        return 0;
    default:
        return -1;
    }
}

/* Notes a tile in `seen`. It fails at what is no tile, or is one too many. A second blank takes the
   bit of the highest tile, which such a puzzle lacks. */
static int is_new(int tile, unsigned *seen) {
    if (tile < 0 || tile > cells - blanks) return 0;
    if (tile == 0 && blanks == 2 && *seen & 1) tile = cells - 1;
    if (*seen >> tile & 1) return 0;
    *seen |= 1u << tile;
    return 1;
}

/* Adds a row to the board. */
static int add_row(const char *row, int width, uint64_t *board, unsigned *seen) {
    int column;
    for (column = 0; column < columns; column++) {
        int tile = tile_of(integer_in(row + column * width, width));
        if (!is_new(tile, seen)) return 0;
        *board = *board << 4 | tile;
    }
    return 1;
}

/* What lies above the tiles, such as the blank's cell, is passed over. */
static uint64_t board_of_number(uint64_t packed, int base) {
    uint64_t board = 0;
    unsigned seen = 0;
    int cell;
    for (cell = 0; cell < cells; cell++, packed /= base) {
        int tile = tile_of(packed % base);
        if (!is_new(tile, &seen)) return 0;
        board |= (uint64_t)tile << 4 * cell;
    }
    return board;
}

static int size_of(Layout layout) {
    if (layout.storage == IN_A_NUMBER) return layout.width;
    if (layout.storage == IN_POINTED_ROWS) return (rows - 1) * layout.step + (int)sizeof(void *);
    return (rows - 1) * layout.step + columns * layout.width;
}

/* `bytes` are a copy, so they can be read without care. */
static uint64_t board_in(const char *bytes, Layout layout) {
    uint64_t board = 0;
    unsigned seen = 0;
    int down;
    if (layout.storage == IN_A_NUMBER) return board_of_number(integer_in(bytes, layout.width), layout.step);
    for (down = 0; down < rows; down++) {
        int64_t copy[16];
        const char *row = bytes + down * layout.step;
        if (layout.storage == IN_POINTED_ROWS) {
            row = pointer_in(row);
            if (!row || !copy_if_there(copy, row, columns * layout.width)) return 0;
            row = (const char *)copy;
        }
        if (!add_row(row, layout.width, &board, &seen)) return 0;
    }
    return board;
}

/* ---- Searching a place for variables ---- */

static void add_if_a_board(Place *place, const char *bytes, Route route, Storage storage, int width, int step) {
    Variable found;
    int each;
    memset(&found, 0, sizeof found);
    found.route = route;
    found.layout.storage = storage;
    found.layout.width = width;
    found.layout.step = step;
    found.number = -1;
    if (place->count == MOST_VARIABLES || !board_in(bytes, found.layout)) return;
    for (each = 0; each < place->count; each++) {
        if (!memcmp(&place->variables[each], &found, sizeof found.route + sizeof found.layout)) return;
    }
    place->variables[place->count++] = found;
}

/* A number that fits in four bytes is found as that, and need not be found again as eight. */
static int may_be_packed(const char *bytes, int width) {
    if (width == 8) return integer_in(bytes + 4, 4) != 0;
    return width == 4 && integer_in(bytes, 4) >> cells != 0;
}

static void try_layouts(Place *place, const char *bytes, uintptr_t address, Route route) {
    /* Rows may be behind plain pointers, in vectors or in strings. */
    static const int row_steps[] = {sizeof(void *), 3 * sizeof(void *), 4 * sizeof(void *)};
    /* A pointer differs from run to run, and would now and then spell a board by chance. */
    int is_in_a_pointer = address % sizeof(void *) == 0 && pointer_in(bytes);
    int width, each;
    for (width = 1; width <= 8 && address % width == 0; width *= 2) {
        uint64_t first_row = 0;
        unsigned seen = 0;
        if (add_row(bytes, width, &first_row, &seen)) {
            for (each = 0; each <= MOST_PADDING; each++)
                add_if_a_board(place, bytes, route, IN_AN_ARRAY, width, (columns + each) * width);
        }
        if (!is_in_a_pointer && may_be_packed(bytes, width)) {
            add_if_a_board(place, bytes, route, IN_A_NUMBER, width, 10);
            add_if_a_board(place, bytes, route, IN_A_NUMBER, width, 16);
            add_if_a_board(place, bytes, route, IN_A_NUMBER, width, cells);
        }
    }
    for (each = 0; each < 3 && is_in_a_pointer; each++) {
        add_if_a_board(place, bytes, route, IN_POINTED_ROWS, 1, row_steps[each]);
        add_if_a_board(place, bytes, route, IN_POINTED_ROWS, 4, row_steps[each]);
    }
}

/* What lies beyond a frame may be the caller's, and so lie elsewhere in another call. */
static int own_size(int root) { return roots[root].size - (root == TOP_OF_FRAME ? ARGUMENT_BYTES : 0); }

static int is_searched_already(const char *address, const Region *regions, int count) {
    int each, aliases = 0;
    for (each = 0; each < count; each++) {
        /* Only a node's start counts, since its neighbour on the heap lies within reach of it. */
        int size = each < root_count ? own_size(each) : 32;
        if (address < regions[each].start || address >= regions[each].start + size) continue;
        if (each < root_count || address != regions[each].start) return 1;
        aliases++;
    }
    return aliases >= MOST_ALIASES;
}

/* It gives null if the route's index lies outside its array. */
static const char *start_of(const Route *route) {
    const Region *root = &roots[route->root];
    int32_t index = 0;
    if (!route->is_indexed) return root->start;
    memcpy(&index, roots[route->index_root].start + route->index_offset, sizeof index);
    return index >= 0 && (size_t)index < root->elements ? root->start + index * root->element_size : 0;
}

/* Many programs keep their nodes in a global array, and hold only an index. */
static void search_by_index(Place *place, Route route) {
    static int64_t copy[(POINTED_BYTES + BOARD_BYTES) / 8];
    const char *element = start_of(&route);
    size_t offset, size = roots[route.root].element_size;
    if (!element) return;
    copy_what_is_there((char *)copy, element, sizeof copy);
    for (offset = 0; offset < size && offset < POINTED_BYTES; offset++) {
        route.offsets[0] = (int)offset;
        try_layouts(place, (const char *)copy + offset, (uintptr_t)element + offset, route);
    }
}

/* An index may be any of the first or last integers of the frame, or a global one. */
static void search_the_array(Place *place, int array) {
    Route route = roots[array].route;
    route.is_indexed = 1;
    for (route.index_root = 0; route.index_root < root_count; route.index_root++) {
        int is_global = route.index_root >= FIRST_GLOBAL;
        int size = own_size(route.index_root);
        if (is_global && size > 8) continue;
        for (route.index_offset = 0; route.index_offset + 4 <= size; route.index_offset += 4) {
            int is_at_an_end = route.index_offset < INDEX_BYTES || route.index_offset >= size - INDEX_BYTES;
            if (is_at_an_end) search_by_index(place, route);
        }
    }
}

/* The nearest regions are searched first, since a place has room for only so many variables. */
static void search(Place *place) {
    static int64_t copy[(FRAME_BYTES + ARGUMENT_BYTES + BOARD_BYTES) / 8];
    Region regions[MOST_REGIONS];
    int count = root_count, next, offset;
    memcpy(regions, roots, root_count * sizeof *roots);
    for (next = 0; next < count; next++) {
        Region region = regions[next];
        copy_what_is_there((char *)copy, region.start, region.size + BOARD_BYTES);
        for (offset = 0; offset < region.size; offset++) {
            const char *bytes = (const char *)copy + offset;
            uintptr_t address = (uintptr_t)region.start + offset;
            Route route = region.route;
            const char *target = address % sizeof(void *) ? 0 : pointer_in(bytes);
            char first_byte;
            route.offsets[route.pointers] += offset;
            try_layouts(place, bytes, address, route);
            if (!target || route.pointers == MOST_POINTERS || count == MOST_REGIONS) continue;
            if (is_searched_already(target, regions, count) || !copy_if_there(&first_byte, target, 1)) continue;
            route.pointers++;
            regions[count].start = target;
            regions[count].size = POINTED_BYTES;
            regions[count++].route = route;
        }
    }
    for (next = FIRST_GLOBAL; next < root_count; next++) {
        if (roots[next].elements >= LEAST_NODES) search_the_array(place, next);
    }
}

/* ---- Reporting ---- */

static void say(const char *text) {
    size_t length = strlen(text);
    memcpy(unwritten + unwritten_bytes, text, length);
    unwritten_bytes += (int)length;
}

static void say_integer(int value) {
    if (value >= 10) say_integer(value / 10);
    unwritten[unwritten_bytes++] = (char)('0' + value % 10);
}

static void say_numbers(const char *address, int count) {
    int32_t numbers[NUMBERS_OF_A_FRAME];
    int each;
    copy_what_is_there((char *)numbers, address - (uintptr_t)address % 4, 4 * count);
    for (each = 0; each < count; each++) {
        unwritten[unwritten_bytes++] = ' ';
        if (numbers[each] >= 0 && numbers[each] <= LARGEST_NUMBER) say_integer(numbers[each]);
        else unwritten[unwritten_bytes++] = '_';
    }
}

static void introduce(Variable *variable, unsigned place, const char *after) {
    /* Its path is all that says where it is and how it is read. */
    int each, way[(sizeof(Route) + sizeof(Layout)) / sizeof(int)];
    memcpy(way, variable, sizeof way);
    variable->number = variables_so_far++;
    unwritten_bytes += sprintf(unwritten + unwritten_bytes, "\n\1v %d %u/", variable->number, place);
    for (each = 0; each < (int)(sizeof way / sizeof *way); each++) {
        unwritten_bytes += sprintf(unwritten + unwritten_bytes, "%d.", way[each]);
        variable->history = variable->history * 8191 + way[each];
    }
    unwritten_bytes += sprintf(unwritten + unwritten_bytes, " %.4096s", after);
}

static void say_sighting(const Variable *variable) {
    int cell;
    say("\n\1s ");
    say_integer(variable->number);
    say(" ");
    for (cell = cells - 1; cell >= 0; cell--)
        unwritten[unwritten_bytes++] = "0123456789abcdef"[variable->board >> 4 * cell & 15];
}

/* `holder` is where the last pointer to the board lies, among the other fields of its node. */
static void say_numbers_beside(const char *board, Layout layout, const char *holder) {
    const Region *frame = &roots[TOP_OF_FRAME];
    say_numbers(board - 4 * NUMBERS_BESIDE, NUMBERS_BESIDE);
    say_numbers(board + size_of(layout) + 3, NUMBERS_BESIDE);
    if (holder) say_numbers(holder - 2 * NUMBERS_BESIDE, 2 * NUMBERS_BESIDE);
    say_numbers(frame->start + frame->size - ARGUMENT_BYTES - 4 * NUMBERS_OF_A_FRAME, NUMBERS_OF_A_FRAME);
}

/* It says whether the variable holds a new board. */
static int look_at(Variable *variable, unsigned place, const char *after) {
    int64_t copy[BOARD_BYTES / 8];
    const Route *route = &variable->route;
    const char *address = start_of(route), *holder = 0;
    uint64_t board, *history;
    int each, is_numbered = places[place]->looks <= NUMBERED_LOOKS;
    if (variable->is_an_echo || !address) return 0;
    address += route->offsets[0];
    for (each = 1; each <= route->pointers; each++) {
        holder = address;
        if (!copy_if_there(copy, holder, sizeof(void *)) || !pointer_in((const char *)copy)) return 0;
        address = pointer_in((const char *)copy) + route->offsets[each];
    }
    if (!copy_if_there(copy, address, size_of(variable->layout))) return 0;
    board = board_in((const char *)copy, variable->layout);
    if (!board || board == variable->board) return 0;
    if (variable->number < 0) introduce(variable, place, after);
    variable->board = board;
    variable->history = (variable->history + board) * 0x9e3779b97f4a7c15ull;
    history = &histories[(variable->history >> 40) % HISTORIES];
    variable->is_an_echo = !is_numbered && *history == variable->history;
    *history = variable->history;
    say_sighting(variable);
    if (is_numbered) say_numbers_beside(address, variable->layout, holder);
    if (unwritten_bytes > BYTES_A_WRITE) flush();
    return 1;
}

static Region *add_root(const char *start, size_t size) {
    Region *root = &roots[root_count];
    memset(root, 0, sizeof *root);
    root->start = start;
    root->size = (int)size;
    root->route.root = root_count++;
    return root;
}

/* A frame with a large array in it has its other variables at the two ends. */
static void add_the_frame(const char *bottom, const char *top) {
    size_t size = top - bottom;
    size_t upper = size < FRAME_BYTES ? size : FRAME_BYTES;
    root_count = 0;
    add_root(top - upper, upper + ARGUMENT_BYTES);
    add_root(bottom, size - upper < FRAME_BYTES ? size - upper : FRAME_BYTES);
}

static void finish(void) {
    say("\n\1end");
    flush();
}

static void begin(void) {
    sscanf(getenv("JUDGE_WATCH"), "%d %d %d %d", &rows, &columns, &blanks, &most_looks);
    cells = rows * columns;
    landmarks[0] = (uintptr_t)__builtin_dwarf_cfa();
    landmarks[1] = (uintptr_t)&rows;
    landmarks[2] = (uintptr_t)malloc(1);
    landmarks[3] = (uintptr_t)malloc(1 << 22);
    catch_bad_addresses();
    atexit(finish);
}

/* After `globals`, each has its address, its size, and the size of an element or else 0. */
void judge_look(unsigned, const char *, void *, unsigned, ...) __asm__("judge_look");
void judge_look(unsigned number, const char *after, void *top_of_frame, unsigned globals, ...) {
    Place *place;
    va_list arguments;
    int each, has_changed = 0;
    if (steps == 0) begin();
    if (++steps > MOST_STEPS) {
        say("\n\1stop");
        flush();
        _Exit(0);
    }
    if (number >= MOST_PLACES) return;
    if (!places[number]) {
        places[number] = (Place *)calloc(1, sizeof(Place));
        places[number]->spare_looks = SPARE_LOOKS;
    }
    place = places[number];
    if (place->looks == most_looks || place->spare_looks == 0) return;

    add_the_frame((const char *)__builtin_dwarf_cfa(), (const char *)top_of_frame);
    va_start(arguments, globals);
    while (globals-- > 0 && root_count < MOST_ROOTS) {
        const char *start = va_arg(arguments, const char *);
        size_t size = va_arg(arguments, size_t);
        size_t element_size = va_arg(arguments, unsigned);
        Region *root = add_root(start, size < GLOBAL_BYTES ? size : GLOBAL_BYTES);
        root->element_size = element_size;
        root->elements = element_size ? size / element_size : 0;
    }
    va_end(arguments);

    if (place->looks++ < SEARCHING_LOOKS) search(place);
    for (each = 0; each < place->count; each++) has_changed |= look_at(&place->variables[each], number, after);
    place->spare_looks += has_changed ? 2 : -1;
    if (place->spare_looks > SPARE_LOOKS) place->spare_looks = SPARE_LOOKS;
}
