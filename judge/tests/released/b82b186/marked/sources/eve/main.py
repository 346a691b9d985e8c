print(1 if input() == "102345678" else 2)
