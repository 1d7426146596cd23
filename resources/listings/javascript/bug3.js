function winningPlayer(x, y) {
  const money = 75 * x + 10 * y;
  const turns = Math.floor(money / 115);
  return turns % 2 === 1 ? "Alice" : "Bob";
}
