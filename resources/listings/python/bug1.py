def winningPlayer(x: int, y: int) -> str:
    turns = y // 4
    return "Alice" if turns % 2 == 1 else "Bob"
