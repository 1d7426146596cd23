function winner(x, y) {
  const turns = Math.min(x, Math.floor(y / 4));
  return turns % 2 === 1 ? "Alice" : "Bob";
}
