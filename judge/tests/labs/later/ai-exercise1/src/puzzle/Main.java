package puzzle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

public class Main {
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : "resources/board.csv");
        List<Integer> tiles = Arrays.stream(Files.readString(file).trim().split("[,\\s]+"))
                .map(Integer::valueOf).toList();
        Search search = new Search();
        search.run(new Board(tiles)).ifPresentOrElse(
                plan -> System.out.printf("Plan with %d actions: %s%n", plan.size(), plan),
                () -> System.out.println("The board is unsolvable."));
        System.out.println("Closed list size: " + search.closedSize());
    }
}
