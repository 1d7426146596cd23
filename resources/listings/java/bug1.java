static String winningPlayer(long x, long y) {
  long turns = y / 4;
  return turns % 2 == 1 ? "Alice" : "Bob";
}
