#include "Solver.h"
using namespace std;

int main() {
    Board board;
    int choice = 0;
    do {
        cout << "\n===== 8 PUZZLE =====\n1) Show board\n2) Enter a board\n3) Solve with A*\n4) Quit\n> ";
        cin >> choice;
        switch (choice) {
        case 1: cout << board; break;
        case 2: {
            array<int, 9> t{};
            cout << "Nine numbers, 0 for the gap: ";
            for (int& v : t) cin >> v;
            board = Board(t);
            break;
        }
        case 3: {
            if (!board.isSolvable()) { cout << "That board cannot be solved.\n"; break; }
            vector<Board> path = Solver::solve(board);
            for (auto& b : path) cout << b << endl;
            cout << "Solved in " << path.size() - 1 << " moves.\n";
            break;
        }
        case 4: cout << "Bye\n"; break;
        default: cout << "Invalid choice\n";
        }
    } while (choice != 4);
}
