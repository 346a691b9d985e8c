from ui.win import App
if __name__ == "__main__":
    App().mainloop()
