import java.util.Arrays;

public class PuzzleNode {
    private final int[] tiles;
    private final int cost;
    private final int heuristic;

    public PuzzleNode(int[] tiles, int cost) {
        this.tiles = tiles;
        this.cost = cost;
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            if (tiles[i] != 0) {
                sum += Math.abs(i / 3 - (tiles[i] - 1) / 3) + Math.abs(i % 3 - (tiles[i] - 1) % 3);
            }
        }
        this.heuristic = sum;
    }

    public int[] getTiles() { return tiles; }

    public int getCost() { return cost; }

    public int getHeuristic() { return heuristic; }

    public int getTotalCost() { return cost + heuristic; }

    public String getKey() { return Arrays.toString(tiles); }
}
