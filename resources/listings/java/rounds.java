static String winningPlayer(long x, long y) {
  long rounds = Math.min(x / 2, y / 8);
  x -= 2 * rounds;
  y -= 8 * rounds;
  boolean turnLeft = x >= 1 && y >= 4;
  return turnLeft ? "Alice" : "Bob";
}
