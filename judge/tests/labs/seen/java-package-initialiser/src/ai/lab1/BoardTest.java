package ai.lab1;

public class BoardTest {
    public static void main(String[] args) {
        int[] target = {1, 2, 3, 8, 0, 4, 7, 6, 5};
        Board b = new Board(new int[] {2, 8, 3, 1, 6, 4, 7, 0, 5}, null, target);
        b.successors(target).forEach(System.out::println);
    }
}
