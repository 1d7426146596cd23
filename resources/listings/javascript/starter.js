function winningPlayer(x, y) {
  // Who wins? Return "Alice" or "Bob".
  return "Alice";
}
