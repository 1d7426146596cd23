static String winningPlayer(long x, long y) {
  long turns = Math.min(x, y / 4);
  return turns % 2 == 1 ? "Alice" : "Bob";
}
