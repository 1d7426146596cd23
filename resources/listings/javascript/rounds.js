// Exact only with piles under 2 ** 53.
function winningPlayer(x, y) {
  const rounds = Math.min(
    Math.floor(x / 2),
    Math.floor(y / 8),
  );
  x -= 2 * rounds;
  y -= 8 * rounds;
  const turnLeft = x >= 1 && y >= 4;
  return turnLeft ? "Alice" : "Bob";
}
