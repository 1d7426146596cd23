func winningPlayer(x, y int64) string {
	turns := y / 4
	if x < turns {
		turns = x
	}
	return [2]string{"Bob", "Alice"}[turns%2]
}
