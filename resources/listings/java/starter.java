static String winningPlayer(long x, long y) {
  // Who wins? Return "Alice" or "Bob".
  return "Alice";
}
