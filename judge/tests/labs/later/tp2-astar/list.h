#pragma once

typedef struct Item {
  int board[9];
  int f, g;
  char move;
  struct Item *parent, *next;
} Item;

void open_add(Item *n);
Item *open_pop_best(void);
int closed_add(Item *n); /* 0 if it was already there */
