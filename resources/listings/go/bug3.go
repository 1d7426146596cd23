func winningPlayer(x, y int64) string {
	money := 75*x + 10*y
	turns := money / 115
	return [2]string{"Bob", "Alice"}[turns%2]
}
