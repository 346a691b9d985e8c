import sys
from heapq import heappush, heappop

from PyQt5.QtCore import QThread, pyqtSignal
from PyQt5.QtWidgets import *


class PuzzleState:
    def __init__(self, tiles, parent=None, move=None):
        self.tiles, self.parent, self.move = tiles, parent, move
        self.g = 0 if parent is None else parent.g + 1
        self.h = sum(abs((t - 1) // 3 - i // 3) + abs((t - 1) % 3 - i % 3) for i, t in enumerate(tiles) if t)

    def __lt__(self, other):
        return (self.g + self.h, self.h) < (other.g + other.h, other.h)

    def expand(self):
        b = self.tiles.index(0)
        for move, (dr, dc) in zip(("Up", "Right", "Down", "Left"), ((-1, 0), (0, 1), (1, 0), (0, -1))):
            if b // 3 + dr in range(3) and b % 3 + dc in range(3):
                t, k = list(self.tiles), b + 3 * dr + dc
                t[b], t[k] = t[k], t[b]
                yield PuzzleState(tuple(t), self, move)


class SolverThread(QThread):
    solved = pyqtSignal(list)
    failed = pyqtSignal()

    def __init__(self, tiles):
        super().__init__()
        self.tiles = tuple(tiles)

    def run(self):
        frontier, explored = [PuzzleState(self.tiles)], set()
        while frontier:
            s = heappop(frontier)
            if s.h == 0:
                moves = []
                while s.parent:
                    moves.append(s.move)
                    s = s.parent
                self.solved.emit(moves[::-1])
                return
            if s.tiles not in explored:
                explored.add(s.tiles)
                for c in s.expand():
                    if c.tiles not in explored:
                        heappush(frontier, c)
        self.failed.emit()


class MainWindow(QWidget):
    def __init__(self):
        super().__init__()
        grid = QGridLayout(self)
        self.boxes = []
        for i in range(9):
            box = QSpinBox()
            box.setRange(0, 8)
            box.setValue((i + 1) % 9)
            grid.addWidget(box, i // 3, i % 3)
            self.boxes.append(box)
        go = QPushButton("Solve")
        go.clicked.connect(self.start)
        self.out = QLabel()
        self.out.setWordWrap(True)
        grid.addWidget(go, 3, 0, 1, 3)
        grid.addWidget(self.out, 4, 0, 1, 3)

    def start(self):
        self.worker = SolverThread(b.value() for b in self.boxes)
        self.worker.solved.connect(lambda m: self.out.setText(f"{len(m)} moves: " + ", ".join(m)))
        self.worker.failed.connect(lambda: self.out.setText("No solution"))
        self.worker.start()


if __name__ == "__main__":
    qt = QApplication(sys.argv)
    win = MainWindow()
    win.show()
    qt.exec_()
