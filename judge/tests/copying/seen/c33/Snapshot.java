// One board together with its costs
class Snapshot {
    int rating, depth;
    String cells;

    Snapshot(int depth, String cells) {
        this.rating = lowerBound(cells) + depth;
        this.depth = depth;
        this.cells = cells;
    }

    static int lowerBound(String cells) {
        final int w = GemSearch.WIDTH;
        char gem = '1';
        int acc = 0;
        while (gem < '9') {
            int want = GemSearch.DESTINATION.indexOf(gem);
            int have = cells.indexOf(gem);
            int sideways = Math.abs(want % w - have % w);
            int upright = Math.abs(want / w - have / w);
            acc = acc + sideways + upright;
            gem++;
        }
        return acc;
    }

    String pretty() {
        return cells.replaceAll("(...)", "$1\n") + "depth=" + depth;
    }
}
