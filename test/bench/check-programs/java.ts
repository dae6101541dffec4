export default [
  {
    problem: 'points-with-cost',
    judge: 'LeetCode',
    source: `
class Solution {
  public long maxPoints(int[][] points) {
    int n = points[0].length;
    long[] best = new long[n];
    for (int[] row : points) {
      for (int c = 1; c < n; c++) best[c] = Math.max(best[c], best[c - 1] - 1);
      for (int c = n - 2; c >= 0; c--) best[c] = Math.max(best[c], best[c + 1] - 1);
      for (int c = 0; c < n; c++) best[c] += row[c];
    }
    return Arrays.stream(best).max().getAsLong();
  }
}`,
    mistakes: [
      ['32-bit result', 'return Arrays', 'return (int) Arrays', 21475],
      ['skips the first column', 'c >= 0; c--', 'c > 0; c--', 4],
      ['moves cost nothing', 'best[c - 1] - 1', 'best[c - 1]', 4],
    ],
  },
  {
    problem: 'pipe-move',
    judge: 'BOJ 17069',
    source: `
package boj.gold;
import java.util.*;
public class Pipe {
  static long[][][] ways = new long[34][34][3];
  static int[][] wall = new int[34][34];
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) wall[r][c] = in.nextInt();
    ways[1][2][0] = 1;
    for (int r = 1; r <= n; r++)
      for (int c = 3; c <= n; c++) {
        if (wall[r][c] == 1) continue;
        ways[r][c][0] = ways[r][c - 1][0] + ways[r][c - 1][2];
        ways[r][c][1] = ways[r - 1][c][1] + ways[r - 1][c][2];
        if (wall[r - 1][c] + wall[r][c - 1] == 0) for (int k = 0; k < 3; k++) ways[r][c][2] += ways[r - 1][c - 1][k];
      }
    System.out.println(ways[n][n][0] + ways[n][n][1] + ways[n][n][2]);
  }
}`,
    mistakes: [
      ['32 bits', 'long[', 'int[', 484],
      ['squeezes past one wall', 'wall[r][c - 1] == 0', 'wall[r][c - 1] < 2', 9],
      ['array one short', '[34][34]', '[32][32]', 1024],
    ],
  },
  {
    problem: 'edit-distance',
    judge: 'LeetCode',
    source: `
class Solution {
  public int minDistance(String a, String b) {
    int m = a.length(), n = b.length();
    int[][] d = new int[m + 1][n + 1];
    for (int i = 0; i <= m; i++)
      for (int j = 0; j <= n; j++)
        if (i == 0 || j == 0) d[i][j] = i + j;
        else d[i][j] = Math.min(d[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1), 1 + Math.min(d[i - 1][j], d[i][j - 1]));
    return d[m][n];
  }
}`,
    mistakes: [
      ['no base case', '= i + j', '= 0', 1],
      ['replacing costs 2', '? 0 : 1', '? 0 : 2', 2],
      ['empty word', 'int m =', 'a.charAt(0);\n    int m =', 0],
      ['bytes', 'return d[m][n]', 'return (byte) d[m][n]', 128],
    ],
  },
  {
    problem: 'land-grab',
    judge: 'Programmers',
    source: `
class Solution {
  int solution(int[][] land) {
    int answer = 0;
    for (int r = 0; r < land.length; r++)
      for (int c = 0; c < 4; c++) {
        int before = 0;
        for (int k = 0; r > 0 && k < 4; k++) if (k != c) before = Math.max(before, land[r - 1][k]);
        land[r][c] += before;
        answer = Math.max(answer, land[r][c]);
      }
    return answer;
  }
}`,
    mistakes: [
      ['skips the first row', 'int r = 0', 'int r = 1', 4],
      ['three columns', 'k < 4', 'k < 3', 8],
      ['same column allowed', 'if (k != c) ', '', 8],
    ],
  },
  {
    problem: 'matrix-chain',
    judge: 'BOJ',
    source: `
import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int[] p = new int[n + 1];
    for (int i = 0; i < n; i++) { p[i] = in.nextInt(); p[i + 1] = in.nextInt(); }
    int[][] cost = new int[n][n];
    for (int i = n - 1; i >= 0; i--)
      for (int j = i + 1; j < n; j++) {
        cost[i][j] = Integer.MAX_VALUE;
        for (int k = i; k < j; k++) cost[i][j] = Math.min(cost[i][j], cost[i][k] + cost[k + 1][j] + p[i] * p[k + 1] * p[j + 1]);
      }
    System.out.println(cost[0][n - 1]);
  }
}`,
    mistakes: [
      ['infinity 987654321', 'Integer.MAX_VALUE', '987654321', 18],
      ['rows in the wrong order', 'int i = n - 1; i >= 0; i--', 'int i = 0; i < n; i++', 6],
      ['splits only at the ends', 'k < j; k++', 'k < j; k = k == j - 1 ? j : j - 1', 8],
    ],
  },
  {
    problem: 'triangle',
    judge: 'LeetCode',
    source: `
class Solution {
  int[][] memo;
  public int minimumTotal(List<List<Integer>> t) {
    memo = new int[t.size()][t.size()];
    for (int[] row : memo) Arrays.fill(row, Integer.MIN_VALUE);
    return go(t, 0, 0);
  }
  int go(List<List<Integer>> t, int r, int c) {
    if (r == t.size()) return 0;
    if (memo[r][c] != Integer.MIN_VALUE) return memo[r][c];
    return memo[r][c] = t.get(r).get(c) + Math.min(go(t, r + 1, c), go(t, r + 1, c + 1));
  }
}`,
    mistakes: [
      ['-1 taken for not computed', 'Integer.MIN_VALUE', '-1', 'slow'],
      ['0 taken for not computed', 'Integer.MIN_VALUE', '0', 'slow'],
      ['memo by row alone', 'memo[r][c]', 'memo[r][0]', 3],
    ],
  },
];
