def winningPlayer(x: int, y: int) -> str:
    # Who wins? Return "Alice" or "Bob".
    return "Alice"
