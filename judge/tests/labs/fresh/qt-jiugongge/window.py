import sys
from PyQt5 import QtWidgets
import core


class Win(QtWidgets.QMainWindow):
    def __init__(self):
        super().__init__()
        self.setWindowTitle("重排九宫")
        self.list = QtWidgets.QListWidget()
        self.setCentralWidget(self.list)
        self.menuBar().addAction("输入并求解", self.ask)

    def ask(self):
        text, ok = QtWidgets.QInputDialog.getText(self, "输入", "九个数字，空格分隔")
        if not ok:
            return
        p = core.astar([int(x) for x in text.split()])
        self.list.clear()
        if p is None:
            self.statusBar().showMessage("此问题无解")
        else:
            self.list.addItems([str(a) for a in p])
            self.statusBar().showMessage("共 {} 步".format(len(p) - 1))


if __name__ == "__main__":
    app = QtWidgets.QApplication(sys.argv)
    win = Win()
    win.show()
    app.exec()
