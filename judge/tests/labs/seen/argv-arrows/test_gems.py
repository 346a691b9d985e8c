from gems import solve

for layout, expected in [("135702684", 0), ("150732684", 2), ("817345602", 15)]:
    got = len(solve(layout))
    print(layout, got, "PASS" if got == expected else "FAIL")
