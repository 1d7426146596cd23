def winningPlayer(x: int, y: int) -> str:
    turns = 0
    while x >= 1 and y > 4:
        x -= 1
        y -= 4
        turns += 1
    return "Alice" if turns % 2 == 1 else "Bob"
