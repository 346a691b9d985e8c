// Fault: a semicolon is missing.
#include <iostream>
#include <string>

int main() {
    std::string board;
    std::cin >> board
    std::cout << 0 << '\n';
}
