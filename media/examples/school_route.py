# Programmers 42898: School Route (등굣길)
# It passes the example, and yet it is wrong.


def solution(m, n, puddles):
    dp = [[0] * m for _ in range(n)]
    for y in range(n):
        for x in range(m):
            if [x + 1, y + 1] in puddles:
                dp[y][x] = 0
            elif y == 0 or x == 0:
                dp[y][x] = 1
            else:
                dp[y][x] = dp[y-1][x] + dp[y][x-1]
    return dp[n-1][m-1] % 1000000007
