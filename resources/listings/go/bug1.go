func winningPlayer(x, y int64) string {
	turns := y / 4
	return [2]string{"Bob", "Alice"}[turns%2]
}
