def winningPlayer(x: int, y: int) -> str:
    rounds = min(x // 2, y // 8)
    x -= 2 * rounds
    y -= 8 * rounds
    turn_left = x >= 1 and y >= 4
    return "Alice" if turn_left else "Bob"
