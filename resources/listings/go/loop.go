func winningPlayer(x, y int64) string {
	turns := 0
	for x >= 1 && y >= 4 {
		x -= 1
		y -= 4
		turns += 1
	}
	return [2]string{"Bob", "Alice"}[turns%2]
}
