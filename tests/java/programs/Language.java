import java.util.*;
import java.util.function.*;

/** Each `static Object name()` is run on a JVM and by mdd, and must give the same text. */
public class Language {
    static List<Object> all(Object... values) { return Arrays.asList(values); }

    static Object boxes() {
        Integer small = 127, same = 127, large = 1000, other = 1000, alias = large;
        Long wide = 127L;
        Character letter = 'a';
        letter++;
        large += 1;
        Object chosen = true ? small : (Object) "x", widened = true ? small : 2.0;
        return all(small == same, alias == other, alias.equals(other), wide.equals(small), letter,
                large,
                small < large, chosen, widened, (Object) (byte) 200, Boolean.TRUE == (
                        Boolean) true);
    }

    static Object castsASwitchAfterItsOwnPromotion() {
        int key = 1;
        long wide = (1L << 32) + 300;
        return all((byte) (switch (key) { case 1 -> wide; default -> 5L; }),
                (int) (key > 0 ? switch (key) { case 1 -> wide; default -> 0; } : 0),
                (Object) switch (key) { case 1 -> 1; default -> 2.0; });
    }

    static Object switchesOverMixedNumbers() {
        int key = 0, odd = 16777217;
        return all((long) switch (key) { case 0 -> odd; default -> 2.5f; },
                (long) (switch (key) { case 0 -> odd; default -> 2.5f; }),
                (double) switch (key) { case 0: yield odd; default: yield 2.5f; },
                (byte) switch (key) { case 0 -> odd; default -> 2.5f; },
                (int) switch (key) { case 0 -> Long.MAX_VALUE; default -> 2.5; },
                1.0 * switch (key) { case 0 -> odd; default -> 2.5f; },
                1.0 * (switch (key) { case 0 -> odd; default -> 2.5f; }),
                switch (key) { case 0 -> odd; default -> 2.5f; } == 16777217.0,
                1L + switch (key) { case 0 -> odd; default -> 2.5f; },
                "" + switch (key) { case 0 -> 65; case 1 -> 66; default -> 'c'; });
    }

    static class Keeper {
        private int secret = 1;
        private int tell() { return 1; }
    }

    static int tell() { return 2; }

    static Object inheritsNothingPrivate() {
        int capacity = 1, secret = 2;
        Map<String, Integer> latest = new LinkedHashMap<>() {
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > capacity;
            }
        };
        latest.put("a", 1);
        latest.put("b", 2);
        return all(latest, new Keeper() { public String toString() { return secret + "" + tell(); } });
    }

    static Object unboxesNull() {
        Map<String, Integer> none = new HashMap<>();
        int n = none.get("a");
        return n;
    }

    static Object removesByIndexOrValue() {
        List<Integer> list = new ArrayList<>(List.of(5, 0, 1, 7));
        list.remove(0);
        list.remove(Integer.valueOf(1));
        Set<Integer> set = new HashSet<>(list);
        set.remove(7);
        return all(list, set);
    }

    static Object doubles() {
        double third = 1.0 / 3, zero = 0;
        float single = 0.1f;
        int n = 7;
        n *= 1.5;
        return all(third, single, single + 0.2, single * 3, 1e7, 1e-4, 123456.789, -zero, 1 / zero,
                zero / zero, n,
                5.5 % -2, (int) 1e20, (long) -2.9, (char) 65.7, (int) Double.NaN, 7 / 2 * 2.0,
                        0.1 + 0.2 == 0.3,
                (float) 16777217, 1e10f, (byte) 300.5, Double.MAX_VALUE, Float.MIN_VALUE,
                        Long.MAX_VALUE + 0.0);
    }

    enum Planet {
        SMALL(1) { @Override int weight() { return -size; } }, LARGE(9);
        final int size;
        Planet(int size) { this.size = size; }
        int weight() { return size * 2; }
    }

    static Object enums() {
        String kind = switch (Planet.valueOf("LARGE")) { case SMALL -> "s"; case LARGE -> "l"; };
        Map<Planet, Integer> weights = new EnumMap<>(Planet.class);
        for (Planet each : Planet.values()) weights.put(each, each.weight());
        return all(kind, weights, Planet.LARGE.ordinal(), Planet.SMALL.compareTo(Planet.LARGE),
                Planet.SMALL.name());
    }

    static Object noSuchConstant() { return Planet.valueOf("large"); }

    record Point(int x, double y) implements Comparable<Point> {
        Point { if (x < 0) x = -x; }
        Point(int x) { this(x, 0); }
        static final Point ORIGIN = new Point(0);
        public int compareTo(Point other) { return Integer.compare(x, other.x); }
    }

    record Pair<A, B>(A first, B second) {}

    static Object records() {
        Pair<String, List<Integer>> pair = new Pair<>("a", List.of(1));
        return all(new Point(-2, 1.5), new Point(2).equals(new Point(-2, 0)), Point.ORIGIN, pair,
                pair.second().get(0) + 1,
                new TreeSet<>(List.of(new Point(3), new Point(1))),
                        new HashSet<>(List.of(pair, pair)).size());
    }

    static int attempt(StringBuilder log, int n) {
        try {
            try {
                if (n == 0) throw new IllegalStateException("zero");
                return (new int[2][1])[n][0] + 10 / (n - 1);
            } catch (IllegalStateException | ArithmeticException problem) {
                log.append(problem.getMessage());
                return -1;
            } finally {
                log.append("|");
            }
        } catch (RuntimeException problem) {
            return -2;
        }
    }

    static class Resource implements AutoCloseable {
        final List<String> log;
        Resource(List<String> log) { this.log = log; }
        public void close() { log.add("closed"); }
    }

    static class Problem extends Exception {
        Problem(String message, Throwable cause) { super(message, cause); }
    }

    static Object exceptions() {
        StringBuilder log = new StringBuilder();
        List<String> steps = new ArrayList<>();
        try (Resource resource = new Resource(steps)) {
            throw new Problem("outer", new IllegalArgumentException("inner"));
        } catch (Problem problem) {
            steps.add(problem + " " + problem.getCause());
        }
        outer:
        for (int i = 0; i < 3; i++) {
            for (int j = 0; ; j++) {
                try { if (j == 1) continue outer; if (i == 2) break outer; } finally { steps.add(i
                        + "" + j); }
            }
        }
        return all(attempt(log, 0), attempt(log, 1), attempt(log, 5), log, steps);
    }

    static Object badCast() { Object value = "text"; return (Integer) value; }
    static Object negativeIndex() { return new int[] {1, 2}[-1]; }

    static final List<String> ORDER = new ArrayList<>();
    static final int[] SQUARES = new int[4];
    static { for (int i = 0; i < 4; i++) SQUARES[i] = i * i; }

    abstract static class Shape {
        int sides = 1;
        { ORDER.add("shape block"); }
        Shape() { ORDER.add("shape " + name()); }
        abstract String name();
        double area() { return 0; }
        public String toString() { return name() + sides + ":" + area(); }
    }

    static class Square extends Shape implements Scalable {
        int sides = 4;
        String label = "square";
        Square() { ORDER.add("square " + label); }
        String name() { return label; }
        double area() { return super.area() + scaled(sides) + super.sides; }
        public int factor() { return 3; }
    }

    interface Scalable {
        int UNIT = 2;
        int factor();
        default int scaled(int n) { return n * factor() * UNIT; }
    }

    static Object inheritance() {
        Shape shape = new Square();
        return all(shape, shape.sides, ORDER, SQUARES[3], shape instanceof Scalable s
                && s.factor() == 3,
                shape.getClass() == Square.class, shape.getClass().getSimpleName());
    }

    private int base = 10;

    class Counter {
        int count;
        int next() { return Language.this.base + count++; }
    }

    Object nested() {
        Counter counter = new Counter();
        int step = 2;
        class Stepper {
            int from(int n) { return n > 5 ? n : new Stepper().from(n + step) + counter.next(); }
        }
        Iterable<Integer> few = () -> new Iterator<>() {
            int n = base;
            public boolean hasNext() { return n < base + 3 * step; }
            public Integer next() { return n += step; }
        };
        List<Integer> seen = new ArrayList<>() {{ add(step); }};
        for (int each : few) seen.add(each);
        return all(new Stepper().from(1), seen, new Language().new Counter().next());
    }

    static Object innerClasses() { return new Language().nested(); }

    static <T extends Comparable<T>> T largest(List<? extends T> values) {
        T best = values.get(0);
        for (T each : values) if (each.compareTo(best) > 0) best = each;
        return best;
    }

    static Object functions() {
        List<IntSupplier> suppliers = new ArrayList<>();
        for (int i = 0; i < 3; i++) { int copy = i; suppliers.add(() -> copy * copy); }
        Function<Integer, Function<Integer, Integer>> adder = a -> b -> a + b;
        Function<String, Integer> length = String::length;
        Supplier<List<String>> fresh = ArrayList::new;
        BiFunction<String, Integer, Character> at = String::charAt;
        StringBuilder log = new StringBuilder();
        Consumer<String> write = log::append;
        write.andThen(write).accept("ab");
        var words = fresh.get();
        words.add("pear");
        return all(suppliers.get(1).getAsInt(), adder.apply(1).apply(2),
                length.andThen(n -> n * 1.5).apply("abc"), log,
                at.apply("xyz", 1), largest(List.of(3, 9, 2)) + 1, largest(words).length());
    }

    static String overloaded(Object value) { return "object"; }
    static String overloaded(long value) { return "long"; }
    static String overloaded(Integer value) { return "box"; }
    static String overloaded(String first, int... rest) { return "rest" + rest.length; }

    static Object overloads() {
        return all(overloaded(1), overloaded((Integer) 1), overloaded('c'), overloaded(1.0),
                overloaded("s"), overloaded("s", 1, 2));
    }

    static Object switches() {
        StringBuilder out = new StringBuilder();
        for (String word : "a b c d".split(" ")) {
            switch (word) {
                case "a": out.append(1);
                default: out.append(0); continue;
                case "b", "c": out.append(2); break;
            }
            int n = 0;
            out.append(switch (word.charAt(0)) { case 'b' -> { n++; yield 'x'; } default -> 'y'; })
                    .append(n);
        }
        return out;
    }

    static Object orderOfEvaluation() {
        int[] a = {0, 1, 2, 3};
        int i = 0;
        a[i++] = a[i++] + i;
        a[i] += i++;
        i = i++ + ++i;
        char c = 'a';
        c += 1;
        String text = null;
        text += c + 1;
        text += c;
        return all(Arrays.toString(a), i, text, 1 + 2 + "" + 1 + 2, (char) (c + 1), "a" == "a",
                new String("a") == "a");
    }

    static Object textBlock() {
        return """
            one \
            two
              three\tfour
            """;
    }
}
