from view.window import Window

Window().mainloop()
