# Hover over a cell, or right-click a grid and choose "Solve Grid Under Cursor".

dungeon = [
    [-2,  -3,  3],
    [-5, -10,  1],
    [10,  30, -5],
]

m, n = 4, 3
puddles = [[2, 2]]

cherries = [
    [0, 1, -1],
    [1, 0, -1],
    [1, 1,  1],
]
