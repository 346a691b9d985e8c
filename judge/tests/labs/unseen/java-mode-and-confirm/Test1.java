import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Test1 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("请选择算法：(1)广度优先 (2)A*");
        JieDian.qiFa = in.nextInt() == 2;
        System.out.println("目标状态为 123/804/765，是否继续？Y/N");
        if (in.next().toUpperCase().charAt(0) != 'Y') {
            return;
        }
        byte[] shu = new byte[9];
        for (int h = 1; h <= 3; h++) {
            System.out.print("第" + h + "行：");
            for (int l = 0; l < 3; l++) {
                shu[h * 3 - 3 + l] = in.nextByte();
            }
        }
        long ns = System.nanoTime();
        PriorityQueue<JieDian> kai = new PriorityQueue<>((a, b) -> Integer.compare(a.daiJia, b.daiJia));
        HashSet<String> bi = new HashSet<>();
        kai.add(new JieDian(shu, null));
        while (kai.size() != 0) {
            JieDian j = kai.remove();
            if (j.juLi == 0) {
                System.out.println();
                j.daYin();
                System.out.printf("步数\t节点数\t时间(ms)%n%d\t%d\t%d%n", j.ceng, bi.size(), (System.nanoTime() - ns) / 1000000);
                System.exit(1);
            }
            if (bi.add(new String(j.shu))) {
                for (int k = 0; k < 9; k++) {
                    if (JieDian.cha(k, j.kong) == 1) {
                        byte[] xin = j.shu.clone();
                        xin[j.kong] = xin[k];
                        xin[k] = 0;
                        kai.add(new JieDian(xin, j));
                    }
                }
            }
        }
        System.out.println("open表已空，无解");
    }
}
