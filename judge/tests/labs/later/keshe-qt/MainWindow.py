# 人工智能课程设计：八数码
import sys
import heapq
from PyQt5.QtWidgets import (QApplication, QWidget, QGridLayout, QLineEdit, QPushButton,
                             QComboBox, QTextBrowser, QMessageBox)
from PyQt5.QtCore import Qt


class MainWindow(QWidget):
    def __init__(self):
        super().__init__()
        self.target = [1, 2, 3, 8, 0, 4, 7, 6, 5]
        self.setWindowTitle('八数码')
        grid = QGridLayout(self)
        self.edits = []
        for i, v in enumerate([2, 8, 3, 1, 6, 4, 7, 0, 5]):
            e = QLineEdit(str(v))
            e.setAlignment(Qt.AlignCenter)
            e.setFixedSize(60, 60)
            grid.addWidget(e, i // 3, i % 3)
            self.edits.append(e)
        self.combo = QComboBox()
        self.combo.addItems(['曼哈顿距离', '错位数'])
        self.btn = QPushButton('求解')
        self.btn.clicked.connect(self.onSolve)
        self.out = QTextBrowser()
        grid.addWidget(self.combo, 3, 0, 1, 2)
        grid.addWidget(self.btn, 3, 2)
        grid.addWidget(self.out, 0, 3, 4, 1)

    def calH(self, s, mode):
        h = 0
        for i, v in enumerate(s):
            if v == 0:
                continue
            j = self.target.index(v)
            h += abs(i // 3 - j // 3) + abs(i % 3 - j % 3) if mode == 0 else int(i != j)
        return h

    def aStar(self, start, mode):
        nodes = [(start, -1, 0)]  # 状态, 父节点下标, 深度
        heap = [(self.calH(start, mode), 0)]
        close = set()
        while heap:
            k = heapq.heappop(heap)[1]
            s, _, g = nodes[k]
            if s == self.target:
                res = []
                while k != -1:
                    res.insert(0, nodes[k][0])
                    k = nodes[k][1]
                return res
            if tuple(s) in close:
                continue
            close.add(tuple(s))
            z = s.index(0)
            for ok, d in ((z >= 3, -3), (z <= 5, 3), (z % 3 > 0, -1), (z % 3 < 2, 1)):
                if ok:
                    t = s[:]
                    t[z], t[z + d] = t[z + d], 0
                    if tuple(t) not in close:
                        nodes.append((t, k, g + 1))
                        heapq.heappush(heap, (g + 1 + self.calH(t, mode), len(nodes) - 1))

    def onSolve(self):
        txt = [e.text() for e in self.edits]
        if sorted(txt) != list('012345678'):
            QMessageBox.warning(self, '警告', '输入不合法')
            return
        res = self.aStar([int(t) for t in txt], self.combo.currentIndex())
        self.out.clear()
        if res is None:
            self.out.append('无解')
            return
        for s in res:
            self.out.append('%d %d %d\n%d %d %d\n%d %d %d\n' % tuple(s))
        self.out.append('移动步数：%d' % (len(res) - 1))


if __name__ == '__main__':
    app = QApplication(sys.argv)
    w = MainWindow()
    w.show()
    sys.exit(app.exec_())
