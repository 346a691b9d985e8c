import customtkinter as ctk
class App(ctk.CTk):
    def __init__(self):
        super().__init__(); self.title("x")
    def run(self):
        from core.algos import ALGOS, PuzzleState
        r = ALGOS[self.menu.get()](PuzzleState(self.cells)).run()
