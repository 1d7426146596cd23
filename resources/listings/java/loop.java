static String winningPlayer(long x, long y) {
  long turns = 0;
  while (x >= 1 && y >= 4) {
    x -= 1;
    y -= 4;
    turns += 1;
  }
  return turns % 2 == 1 ? "Alice" : "Bob";
}
