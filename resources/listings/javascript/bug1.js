function winningPlayer(x, y) {
  const turns = Math.floor(y / 4);
  return turns % 2 === 1 ? "Alice" : "Bob";
}
