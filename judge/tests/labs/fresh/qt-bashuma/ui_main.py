# -*- coding: utf-8 -*-
from PyQt5 import QtCore, QtWidgets


class Ui_Form(object):
    def setupUi(self, Form):
        Form.resize(400, 420)
        self.lineEdit = QtWidgets.QLineEdit(Form)
        self.lineEdit.setGeometry(QtCore.QRect(20, 20, 220, 30))
        self.pushButton = QtWidgets.QPushButton("求解", Form)
        self.pushButton.setGeometry(QtCore.QRect(260, 20, 100, 30))
        self.textBrowser = QtWidgets.QTextBrowser(Form)
        self.textBrowser.setGeometry(QtCore.QRect(20, 70, 340, 330))
