import sys
import heapq
from PyQt5.QtWidgets import QApplication, QWidget, QMessageBox
from ui_main import Ui_Form


class MyWindow(QWidget, Ui_Form):
    def __init__(self):
        super(MyWindow, self).__init__()
        self.setupUi(self)
        self.goal = '123804765'
        self.lineEdit.setText('283104765')
        self.pushButton.clicked.connect(self.on_search)

    def hn(self, s):
        n = 0
        for i in range(9):
            if s[i] != '0':
                j = self.goal.index(s[i])
                n += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
        return n

    def on_search(self):
        s0 = self.lineEdit.text()
        if set(s0) != set(self.goal) or len(s0) != 9:
            QMessageBox.warning(self, '错误', '请输入0-8九个数字')
            return
        openList = [(self.hn(s0), s0)]
        info = {s0: (0, '')}
        while openList:
            s = heapq.heappop(openList)[1]
            gn = info[s][0]
            if s == self.goal:
                lines = []
                while s:
                    lines.append('\n'.join([s[0:3], s[3:6], s[6:9]]))
                    s = info[s][1]
                self.textBrowser.setText('\n\n'.join(lines[::-1]))
                self.textBrowser.append('步数：' + str(gn))
                return
            z = s.index('0')
            for k in [z - 3] * (z > 2) + [z + 3] * (z < 6) + [z - 1] * (z % 3 > 0) + [z + 1] * (z % 3 < 2):
                t = s.replace(s[k], '*').replace('0', s[k]).replace('*', '0')
                if t not in info or info[t][0] > gn + 1:
                    info[t] = (gn + 1, s)
                    heapq.heappush(openList, (gn + 1 + self.hn(t), t))
        QMessageBox.information(self, '结果', '无解')


app = QApplication(sys.argv)
w = MyWindow()
w.show()
sys.exit(app.exec_())
