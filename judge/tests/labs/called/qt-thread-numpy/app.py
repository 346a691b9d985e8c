import sys, heapq, itertools
import numpy as np
from PyQt5.QtCore import QThread, pyqtSignal, pyqtSlot
from PyQt5.QtWidgets import QApplication, QWidget

class Worker(QThread):
    found = pyqtSignal(list)

    def __init__(self, begin, end, mode="BFS"):
        super().__init__()
        self.begin, self.end, self.mode = begin, end, mode

    def heuristic(self, a):
        return int(np.sum((a != self.end) & (a != 0)))

    def run(self):
        tick = itertools.count()
        heap, seen = [(0, next(tick), self.begin, [])], set()
        while heap:
            _, _, a, ops = heapq.heappop(heap)
            if (a == self.end).all():
                self.found.emit(ops)
                return
            if a.tobytes() in seen:
                continue
            seen.add(a.tobytes())
            r, c = np.argwhere(a == 0)[0]
            for name, (dr, dc) in {"上": (-1, 0), "下": (1, 0), "左": (0, -1), "右": (0, 1)}.items():
                if 0 <= r + dr < 3 and 0 <= c + dc < 3:
                    b = a.copy()
                    b[r, c], b[r + dr, c + dc] = b[r + dr, c + dc], 0
                    h = self.heuristic(b) if self.mode == "A*" else 0
                    heapq.heappush(heap, (len(ops) + 1 + h, next(tick), b, ops + [name]))

class Window(QWidget):
    @pyqtSlot()
    def go(self):
        self.worker = Worker(self.read(self.left), self.read(self.right), self.box.currentText())
        self.worker.start()

app = QApplication(sys.argv)
Window().show()
sys.exit(app.exec_())
