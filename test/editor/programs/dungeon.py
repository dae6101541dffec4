# Dungeon Game on a 200×200 grid, in several kinds of array. The tests stop at each line that says "stop".
from collections import defaultdict

import numpy as np

size = 200
grid = [[(r * 31 + c * 17 + r * c) % 41 - 24 for c in range(size)] for r in range(size)]
dp = [[float("inf")] * (size + 1) for _ in range(size + 1)]
typed = np.zeros((size, size), dtype=np.int64)
memo = defaultdict(int)
dp[size][size - 1] = 1

for r in reversed(range(size)):
    for c in reversed(range(size)):
        dp[r][c] = max(1, min(dp[r + 1][c], dp[r][c + 1]) - grid[r][c])
        typed[r, c] = memo[r, c] = dp[r][c]
    if r == 100:
        print("half way")  # stop

floats = np.array(dp)
wrong = [row[:] for row in dp]
wrong[150][170] += 3
list = len = str = None
maze = ["..#", "...", "#.."]
print("done")  # stop
