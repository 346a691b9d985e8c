/*
 * Lab 3: Forest gems
 * We were told not to use STL containers in the other course, so I kept mine.
 */
#include <iostream>
#include <cstring>
using namespace std;

template <class T>
class MinHeap {
    T* data;
    int capacity;
    int length;

    void grow() {
        T* bigger = new T[capacity * 2];
        for (int i = 1; i <= length; i++) {
            bigger[i] = data[i];
        }
        delete[] data;
        data = bigger;
        capacity *= 2;
    }

public:
    MinHeap() : data(new T[16]), capacity(16), length(0) {}
    ~MinHeap() { delete[] data; }

    bool isEmpty() const { return length == 0; }

    void insert(const T& x) {
        if (length == capacity - 1) {
            grow();
        }
        int hole = ++length;
        for (; hole > 1 && x < data[hole / 2]; hole /= 2) {
            data[hole] = data[hole / 2];
        }
        data[hole] = x;
    }

    T deleteMin() {
        T smallest = data[1];
        T last = data[length--];
        int hole = 1;
        while (hole * 2 <= length) {
            int child = hole * 2;
            if (child != length && data[child + 1] < data[child]) {
                child++;
            }
            if (!(data[child] < last)) {
                break;
            }
            data[hole] = data[child];
            hole = child;
        }
        data[hole] = last;
        return smallest;
    }
};

class HashTable {
    struct Cell {
        char key[10];
        int value;
        Cell* next;
    };
    static const int SIZE = 50021;
    Cell* lists[SIZE];

    static int hash(const char* key) {
        unsigned h = 0;
        while (*key) {
            h = 37 * h + *key++;
        }
        return h % SIZE;
    }

public:
    // true if value is an improvement
    bool lower(const char* key, int value) {
        int h = hash(key);
        for (Cell* c = lists[h]; c != nullptr; c = c->next) {
            if (strcmp(c->key, key) == 0) {
                if (c->value <= value) {
                    return false;
                }
                c->value = value;
                return true;
            }
        }
        Cell* c = new Cell;
        strcpy(c->key, key);
        c->value = value;
        c->next = lists[h];
        lists[h] = c;
        return true;
    }
};

const char GOAL[] = "135702684";

struct Position {
    char tiles[10];
    int made;
    int left;

    void evaluate() {
        left = 0;
        for (int i = 0; i < 9; i++) {
            if (tiles[i] != '0') {
                int home = strchr(GOAL, tiles[i]) - GOAL;
                left += abs(home / 3 - i / 3) + abs(home % 3 - i % 3);
            }
        }
    }

    bool operator<(const Position& rhs) const {
        return made + left < rhs.made + rhs.left;
    }
};

HashTable table;

int main() {
    Position p;
    cin >> p.tiles;
    p.made = 0;
    p.evaluate();
    table.lower(p.tiles, 0);

    MinHeap<Position> heap;
    while (p.left > 0) {
        int gap = strchr(p.tiles, '0') - p.tiles;
        bool allowed[4] = {gap >= 3, gap % 3 >= 1, gap % 3 <= 1, gap <= 5};
        for (int k = 0; k < 4; k++) {
            if (allowed[k]) {
                Position q = p;
                swap(q.tiles[gap], q.tiles[gap + 2 * k - 3]);
                q.made++;
                if (table.lower(q.tiles, q.made)) {
                    q.evaluate();
                    heap.insert(q);
                }
            }
        }
        if (heap.isEmpty()) {
            return 1;
        }
        p = heap.deleteMin();
    }
    cout << p.made << endl;
    return 0;
}
