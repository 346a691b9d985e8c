import java.awt.BorderLayout;
import java.util.HashMap;
import java.util.TreeSet;
import javax.swing.*;

public class EightDigitsUI {
    private static final String FINISH = "123804765";

    // 队列元素写成 "两位f值+状态"，TreeSet自己会排好序
    private static String tag(String state, int g) {
        for (int d = '1'; d <= '8'; d++) {
            int p = state.indexOf(d), q = FINISH.indexOf(d);
            g += Math.abs(p % 3 - q % 3) + Math.abs(p / 3 - q / 3);
        }
        return (g < 10 ? "0" : "") + g + state;
    }

    static String compute(String state) {
        HashMap<String, String> history = new HashMap<>();
        TreeSet<String> open = new TreeSet<>();
        history.put(state, state + "\n");
        open.add(tag(state, 0));
        while (!open.isEmpty()) {
            state = open.pollFirst().substring(2);
            String past = history.get(state);
            if (state.equals(FINISH)) return past + "步数：" + (past.length() / 10 - 1);
            int zero = state.indexOf('0');
            for (int other : new int[]{zero + 1, zero + 3, zero - 1, zero - 3}) {
                if (other < 0 || other > 8 || other / 3 != zero / 3 && other % 3 != zero % 3) continue;
                char[] cs = state.toCharArray();
                cs[zero] = cs[other];
                cs[other] = '0';
                String child = String.valueOf(cs), known = history.get(child);
                if (known == null || known.length() > past.length() + 10) {
                    history.put(child, past + child + "\n");
                    open.add(tag(child, past.length() / 10));
                }
            }
        }
        return "不可解";
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JTable table = new JTable(new String[][]{{"2", "8", "3"}, {"1", "6", "4"}, {"7", "0", "5"}}, new String[]{"", "", ""});
            table.setRowHeight(40);
            JTextArea log = new JTextArea(14, 20);
            JButton button = new JButton("计算最短路径");
            button.addActionListener(event -> {
                if (table.isEditing()) table.getCellEditor().stopCellEditing();
                StringBuilder state = new StringBuilder();
                for (int i = 0; i < 9; i++) state.append(table.getValueAt(i / 3, i % 3));
                log.setText(compute(state.toString()));
            });
            JFrame frame = new JFrame("人工智能实验");
            frame.add(table, BorderLayout.NORTH);
            frame.add(new JScrollPane(log));
            frame.add(button, BorderLayout.SOUTH);
            frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
            frame.pack();
            frame.setVisible(true);
        });
    }
}
