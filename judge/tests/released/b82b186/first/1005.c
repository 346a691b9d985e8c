#include <stdio.h>
int main(void) { getchar(); puts("1"); }
