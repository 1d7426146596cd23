def winningPlayer(x: int, y: int) -> str:
    money = 75 * x + 10 * y
    turns = money // 115
    return "Alice" if turns % 2 == 1 else "Bob"
