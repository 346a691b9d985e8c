public class JieDian {
    static boolean qiFa;
    static final int[] JIA = {4, 0, 1, 2, 5, 8, 7, 6, 3}; // 数字0~8在目标里的下标

    byte[] shu;
    JieDian fu;
    int ceng, juLi, daiJia, kong;

    JieDian(byte[] shu, JieDian fu) {
        this.shu = shu;
        this.fu = fu;
        ceng = (fu == null) ? 0 : fu.ceng + 1;
        for (int k = 0; k < 9; k++) {
            if (shu[k] == 0) kong = k;
            else juLi += cha(k, JIA[shu[k]]);
        }
        daiJia = qiFa ? ceng + juLi : ceng;
    }

    static int cha(int a, int b) {
        return Math.abs(a % 3 - b % 3) + Math.abs(a / 3 - b / 3);
    }

    void daYin() {
        if (fu != null) {
            fu.daYin();
            System.out.println("  ▼");
        }
        for (int k = 0; k < 9; k++) {
            System.out.print((shu[k] == 0 ? " " : "" + shu[k]) + (k % 3 == 2 ? "\n" : " "));
        }
    }
}
