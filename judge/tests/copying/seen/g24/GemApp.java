import java.awt.Point;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Scanner;

// 面向对象课要求：接口 + 继承 + 异常，启发函数用策略模式

interface Evaluator {
    int evaluate(Tray tray);
}

abstract class PerGemEvaluator implements Evaluator {
    private final Tray model;

    protected PerGemEvaluator(Tray model) {
        this.model = model;
    }

    protected abstract int charge(Point actual, Point expected);

    public final int evaluate(Tray tray) {
        int bill = 0;
        for (char gem : "12345678".toCharArray()) {
            bill += charge(tray.pointOf(gem), model.pointOf(gem));
        }
        return bill;
    }
}

class MisplacedEvaluator extends PerGemEvaluator {
    MisplacedEvaluator(Tray model) {
        super(model);
    }

    protected int charge(Point actual, Point expected) {
        return actual.equals(expected) ? 0 : 1;
    }
}

class StreetEvaluator extends PerGemEvaluator {
    StreetEvaluator(Tray model) {
        super(model);
    }

    protected int charge(Point actual, Point expected) {
        return Math.abs(actual.x - expected.x) + Math.abs(actual.y - expected.y);
    }
}

class DeadEndException extends Exception {
    DeadEndException(int tried) {
        super("尝试了 " + tried + " 种摆法仍未成功");
    }
}

class Tray {
    final String code;

    Tray(String code) {
        this.code = code;
    }

    Point pointOf(char gem) {
        return new Point(code.indexOf(gem) % 3, code.indexOf(gem) / 3);
    }

    Optional<Tray> click(char gem) {
        if (pointOf(gem).distanceSq(pointOf('0')) != 1) {
            return Optional.empty();
        }
        StringBuffer buffer = new StringBuffer();
        code.chars().forEach(c -> buffer.append(c == gem ? '0' : c == '0' ? gem : (char) c));
        return Optional.of(new Tray(buffer.toString()));
    }
}

class Player {
    private class Plan {
        Tray result;
        String clicks;
        Integer price;
    }

    private final Evaluator evaluator;
    private final Map<String, Plan> notebook = new LinkedHashMap<>();
    private final PriorityQueue<Plan> plans = new PriorityQueue<>(64, (p, q) -> p.price.compareTo(q.price));

    Player(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    private void consider(Tray tray, String clicks) {
        Plan plan = new Plan();
        plan.result = tray;
        plan.clicks = clicks;
        plan.price = clicks.length() + evaluator.evaluate(tray);
        Plan winner = notebook.merge(tray.code, plan, (was, is) -> is.price < was.price ? is : was);
        if (winner == plan) {
            plans.add(plan);
        }
    }

    /** 返回依次点击的宝石 */
    String play(Tray from, Tray to) throws DeadEndException {
        consider(from, "");
        do {
            final Plan plan = plans.poll();
            if (to.code.equals(plan.result.code)) {
                return plan.clicks;
            }
            for (char gem : "12345678".toCharArray()) {
                plan.result.click(gem).ifPresent(t -> consider(t, plan.clicks + gem));
            }
        } while (!plans.isEmpty());
        throw new DeadEndException(notebook.size());
    }
}

public class GemApp {
    public static void main(String[] args) {
        Tray model = new Tray("135702684");
        // Player player = new Player(new MisplacedEvaluator(model));
        Player player = new Player(new StreetEvaluator(model));
        Tray given = new Tray(new Scanner(System.in).next());
        try {
            System.out.println(player.play(given, model).length());
        } catch (DeadEndException e) {
            System.err.println(e.getMessage());
        }
    }
}
