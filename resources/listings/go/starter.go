func winningPlayer(x, y int64) string {
	// Who wins? Return "Alice" or "Bob".
	return "Alice"
}
