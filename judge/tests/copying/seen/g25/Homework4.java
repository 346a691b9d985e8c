import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Homework4 {

  // Every entry is a String like "07,05,150732684" (f, g, board).
  // That way Collections.min can find the best one without a comparator.

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    System.out.println("Type the board and press enter");
    String typed = scan.nextLine();

    ArrayList<String> entries = new ArrayList<>();
    ArrayList<String> checked = new ArrayList<>();
    entries.add(makeEntry(typed, 0));

    while (entries.size() != 0) {
      String lowest = Collections.min(entries);
      entries.remove(lowest);
      String[] pieces = lowest.split(",");
      int soFar = Integer.valueOf(pieces[1]);

      if (pieces[0].equals(pieces[1])) {
        System.out.println("It takes " + soFar + " moves");
        System.exit(0);
      }
      checked.add(pieces[2]);

      for (int turn = 0; turn < 4; turn++) {
        // I only wrote "left", so rotate, move left, and rotate the rest of the way
        String moved = rotate(blankLeft(rotate(pieces[2], turn)), 4 - turn);
        if (!checked.contains(moved)) {
          entries.add(makeEntry(moved, soFar + 1));
        }
      }
    }
  }

  public static String rotate(String board, int times) {
    if (times == 0) {
      return board;
    }
    String turned = "";
    for (int column = 0; column <= 2; column++) {
      turned = turned + board.charAt(column + 6) + board.charAt(column + 3) + board.charAt(column);
    }
    return rotate(turned, times - 1);
  }

  public static String blankLeft(String board) {
    int blank = board.indexOf("0");
    if (blank % 3 == 0) {
      return board;
    }
    return board.substring(0, blank - 1) + "0" + board.charAt(blank - 1) + board.substring(blank + 1);
  }

  public static String makeEntry(String board, int soFar) {
    String[] goalRows = {"135", "702", "684"};
    String[] goalColumns = {"176", "308", "524"};
    int guess = 0;
    for (int place = 0; place <= 8; place++) {
      String gem = "" + board.charAt(place);
      for (int line = 0; line <= 2 && !gem.equals("0"); line++) {
        if (goalRows[line].contains(gem)) {
          guess += Math.abs(line - place / 3);
        }
        if (goalColumns[line].contains(gem)) {
          guess += Math.abs(line - place % 3);
        }
      }
    }
    return String.format("%02d,%02d,%s", soFar + guess, soFar, board);
  }
}
