import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.*;
import javax.swing.*;

public class PuzzleFrame extends JFrame {
    static final String AIM = "123804765";
    JLabel[] cells = new JLabel[9];
    JTextField field = new JTextField("283104765");
    LinkedList<String> steps = new LinkedList<>();

    static int value(String s) {
        int v = 0;
        for (int i = 0; i < 9; i++)
            if (s.charAt(i) != '0' && s.charAt(i) != AIM.charAt(i)) v++;
        return v;
    }

    static LinkedList<String> find(String from) {
        Map<String, String> prev = new HashMap<>();
        PriorityQueue<String> open = new PriorityQueue<>(Comparator.comparingInt(PuzzleFrame::value));
        prev.put(from, null);
        open.add(from);
        while (!open.isEmpty() && !prev.containsKey(AIM)) {
            String s = open.poll();
            int z = s.indexOf('0');
            for (int k = 0; k < 9; k++) {
                if (Math.abs(k / 3 - z / 3) + Math.abs(k % 3 - z % 3) != 1) continue;
                StringBuilder b = new StringBuilder(s);
                b.setCharAt(z, s.charAt(k));
                b.setCharAt(k, '0');
                if (!prev.containsKey(b.toString())) {
                    prev.put(b.toString(), s);
                    open.add(b.toString());
                }
            }
        }
        LinkedList<String> list = new LinkedList<>();
        if (prev.containsKey(AIM))
            for (String s = AIM; s != null; s = prev.get(s)) list.addFirst(s);
        return list;
    }

    PuzzleFrame() {
        super("A*八数码");
        JPanel grid = new JPanel(new GridLayout(3, 3));
        for (int i = 0; i < 9; i++) {
            cells[i] = new JLabel("", SwingConstants.CENTER);
            cells[i].setFont(new Font("宋体", Font.BOLD, 40));
            grid.add(cells[i]);
        }
        JButton go = new JButton("求解");
        go.addActionListener(e -> {
            steps = find(field.getText().trim());
            setTitle(steps.isEmpty() ? "无解" : "最少 " + (steps.size() - 1) + " 步");
        });
        new javax.swing.Timer(300, e -> {
            String s = steps.poll();
            for (int i = 0; s != null && i < 9; i++) cells[i].setText(s.substring(i, i + 1).replace("0", ""));
        }).start();
        add(field, BorderLayout.NORTH);
        add(grid, BorderLayout.CENTER);
        add(go, BorderLayout.SOUTH);
        setSize(300, 360);
        setDefaultCloseOperation(EXIT_ON_CLOSE);
    }

    public static void main(String[] args) {
        new PuzzleFrame().setVisible(true);
    }
}
