func winningPlayer(x, y int64) string {
	rounds := y / 8
	if x/2 < rounds {
		rounds = x / 2
	}
	if x-2*rounds >= 1 && y-8*rounds >= 4 {
		return "Alice"
	}
	return "Bob"
}
