import java.math.BigInteger;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

/** Each `static Object name()` is run on a JVM and by mdd, and must give the same text. */
public class Library {
    static List<Object> all(Object... values) { return Arrays.asList(values); }

    static Object orderOfHashMaps() {
        Random random = new Random(7);
        Map<Object, Integer> map = new HashMap<>();
        List<Object> seen = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            int n = random.nextInt(90) - 20;
            Object key = switch (n & 3) { case 0 -> "k" + n; case 1 -> List.of(n, 1L); case 2 ->
                    n * 0.5; default -> n; };
            switch (random.nextInt(5)) {
                case 0 -> map.put(key, i);
                case 1 -> map.merge(key, 1, Integer::sum);
                case 2 -> map.computeIfAbsent(key, k -> 0);
                case 3 -> map.putIfAbsent(key, i);
                default -> map.remove(key);
            }
            if (i % 23 == 0)
                seen.add(map + " " + new HashSet<>(map.keySet()) + new HashMap<>(map).values());
        }
        return seen;
    }

    static Object linkedMaps() {
        Map<String, Integer> recent = new LinkedHashMap<>(4, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > 2;
            }
        };
        for (String key : "a b a c".split(" ")) recent.put(key, recent.getOrDefault(key, 0) + 1);
        Map<String, Integer> copy = new TreeMap<>(recent);
        copy.entrySet().removeIf(entry -> entry.getValue() > 1);
        copy.replaceAll((key, value) -> value * 5);
        return all(recent, copy, recent.equals(Map.of("c", 1, "a", 2)), recent.hashCode(),
                recent.containsValue(2));
    }

    static Object sortedMaps() {
        TreeMap<Integer, String> map = new TreeMap<>();
        for (int n : new int[] {50, 10, 40, 20, 30}) map.put(n, "v" + n);
        TreeSet<String> set = new TreeSet<>(Comparator.comparing(String::length)
                .thenComparing(Comparator.reverseOrder()));
        Collections.addAll(set, "bb", "a", "cc", "ddd");
        String before = "" + all(map.floorKey(25), map.ceilingEntry(25), map.higherKey(50),
                map.lowerKey(10), map.headMap(30),
                map.tailMap(30, false), map.subMap(15, 45), map.descendingMap().headMap(30),
                        map.descendingKeySet(),
                map.descendingMap().ceilingKey(25), set, set.first(), set.ceiling("zz"),
                        set.headSet("bb"));
        map.headMap(20, true).clear();
        return all(before, map.pollLastEntry(), map, set.pollFirst(), set.descendingSet());
    }

    static Object queues() {
        PriorityQueue<Integer> heap = new PriorityQueue<>(List.of(9, 4, 7, 1, 8, 2));
        heap.add(3);
        heap.remove(4);
        PriorityQueue<int[]> pairs = new PriorityQueue<>((a, b) -> b[0] - a[0]);
        for (int i = 0; i < 7; i++) pairs.offer(new int[] {i % 2, i});
        StringBuilder ties = new StringBuilder();
        while (!pairs.isEmpty()) ties.append(pairs.poll()[1]);
        Deque<String> deque = new ArrayDeque<>(List.of("b"));
        deque.push("a");
        deque.offerLast("c");
        LinkedList<Integer> linked = new LinkedList<>(List.of(1, 2, 3));
        linked.addFirst(linked.removeLast());
        Stack<Character> stack = new Stack<>();
        stack.push('x');
        stack.push('y');
        return all(heap.toString(), heap.poll(), heap, ties, deque.toString(), deque.pollLast(),
                deque.pop(), linked.peek(),
                linked.remove(), linked, stack.search('x'), stack.pop(), stack,
                        new ArrayDeque<>().poll());
    }

    static Object lists() {
        List<Integer> list = new ArrayList<>(Arrays.asList(5, 3, 8, 1, 9, 2));
        list.subList(1, 3).clear();
        Collections.rotate(list, 1);
        for (ListIterator<Integer> each = list.listIterator(); each.hasNext(); ) {
            int n = each.next();
            if (n == 1) each.remove(); else if (n == 5) each.add(6); else each.set(-n);
        }
        Integer[] array = list.toArray(new Integer[0]);
        Arrays.sort(array, Collections.reverseOrder());
        List<Integer> shuffled = new ArrayList<>(list);
        Collections.shuffle(shuffled, new Random(1));
        return all(list, Arrays.toString(array), Collections.max(list),
                Collections.frequency(list, 5), list.hashCode(), shuffled,
                Collections.binarySearch(List.of(1, 3, 5), 4), list.indexOf(6),
                        list.containsAll(Set.of(5, 6)));
    }

    static Object changesWhileIterating() {
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        for (Integer each : list) list.remove(each);
        return list;
    }

    static Object changesAMapWhileIterating() {
        Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1, 2, 2));
        for (int key : map.keySet()) map.put(key + 10, 0);
        return map;
    }

    static Object addsToAFixedList() { return Arrays.asList(1).add(2); }
    static Object addsToAnImmutableSet() { return Set.of(1).add(2); }
    static Object popsNothing() { return new Stack<Integer>().pop(); }
    static Object removesNothing() { return new ArrayDeque<Integer>().pop(); }
    static Object getsBeyond() { return new ArrayList<Integer>().get(0); }
    static Object parsesWords() { return Integer.parseInt("12 "); }
    static Object parsesTooMuch() { return Integer.parseInt("2147483648"); }

    static Object arrays() {
        int[] a = {4, 1, 3};
        int[][] grid = new int[2][];
        Arrays.fill(grid, a.clone());
        Arrays.sort(a, 0, 2);
        String[] words = Arrays.copyOf(new String[] {"b"}, 2);
        System.arraycopy(a, 0, a, 1, 2);
        double[] numbers = {0.0, Double.NaN, -0.0, -1};
        Arrays.sort(numbers);
        return all(Arrays.deepToString(grid), Arrays.toString(a), Arrays.toString(words),
                Arrays.hashCode(a), Arrays.toString(numbers),
                Arrays.binarySearch(a, 2), Arrays.toString(Arrays.copyOfRange(a, 2, 5)),
                        Arrays.deepEquals(grid, grid.clone()));
    }

    static Object strings() {
        StringBuilder text = new StringBuilder("hello").insert(0, 12).append(1.5f).append('!')
                .reverse();
        text.setCharAt(0, '?');
        text.deleteCharAt(1).replace(1, 3, "__").setLength(7);
        Matcher matcher = Pattern.compile("(\\w)(\\d+)").matcher("a1 b22");
        List<String> found = new ArrayList<>();
        while (matcher.find()) found.add(matcher.group(2) + matcher.start());
        return all(text, found, Arrays.asList(",a,,b,,".split(",")), Arrays.asList("abc".split("")),
                Arrays.asList(" a  b".split("\\s+")),
                Arrays.asList("a:b:c".split(":", 2)), "a.b".replace(".", "--"),
                        "x1y22".replaceAll("(\\d+)", "<$1>"),
                "Ab, c!".replaceAll("[^\\p{Alpha}]", ""), "abc".matches("[a-c]+"),
                        String.join("-", List.of("a", "b")),
                "hello".hashCode(), "abcabc".lastIndexOf("bc", 3), " a ".strip(), "ab".repeat(2),
                        "a\nb\n".lines().count(),
                "b".compareToIgnoreCase("A"), new StringJoiner(", ", "[", "]").add("x").add("y"),
                        "abc".chars().sum());
    }

    static Object unicode() {
        String text = "Éß٣😀ǅ\u00a0\u2003Ⅷ";
        StringBuilder out = new StringBuilder();
        for (char c : text.toCharArray()) {
            out.append(all(Character.isLetter(c), Character.isDigit(c), Character.isUpperCase(c),
                    Character.isLowerCase(c),
                    Character.isWhitespace(c), Character.isAlphabetic(c),
                            Character.getNumericValue(c), Character.digit(c, 10),
                    (int) Character.toUpperCase(c), (int) Character.toLowerCase(c)));
        }
        return all(out, text.length(), text.toUpperCase(), text.toLowerCase(), text.codePointAt(3),
                new StringBuilder(text).reverse(),
                "é".equalsIgnoreCase("É"), "é".getBytes().length > 0, text.codePoints().count());
    }

    static Object formats() {
        return String.format("%5d|%-5s|%05d|%.2f|%.0f|%,d|%x|%c|%b|%8.3f|%%|%S|%2$s|%e|%+d", 42,
                "ab", -42, 2.675, 2.5, 1234567L,
                -1, 'c', true, Math.PI, "up", 1234.5, 3);
    }

    static Object numbers() {
        BigInteger factorial = BigInteger.ONE;
        for (int i = 2; i <= 25; i++) factorial = factorial.multiply(BigInteger.valueOf(i));
        return all(Math.round(-2.5), Math.round(2.5f), Math.ceil(-0.2), Math.floor(7.9),
                Math.pow(2, 0.5), Math.pow(-8, 1.0 / 3),
                Math.sqrt(-1), Math.log(0), Math.abs(-0.0), Math.min(0.0, -0.0), Math.cbrt(27),
                        Math.hypot(3, 4), Math.signum(-2.0),
                Math.floorMod(-7L, 3), Integer.toBinaryString(-5), Long.toHexString(255),
                        Integer.toString(-35, 36), Math.round(1e19),
                Integer.parseInt("-ff", 16), Double.parseDouble(" 1e3 "), Double.compare(0.0, -0.0),
                        Long.hashCode(-1L << 40),
                Short.MIN_VALUE, Byte.MAX_VALUE, Integer.valueOf(5).compareTo(7),
                        Objects.hash(1, "a", 2.5, true, 'c'),
                factorial, factorial.mod(BigInteger.valueOf(1_000_003)),
                        factorial.negate().hashCode(), factorial.longValue(),
                new BigInteger("-7").shiftRight(1), BigInteger.TWO.modPow(factorial,
                        BigInteger.valueOf(97)), new Random(3).nextDouble());
    }

    enum Tone { LOW, HIGH }

    static Object more() {
        IntSummaryStatistics summary = IntStream.of(4, -1, 9).summaryStatistics();
        return all(summary.getSum(), summary.getMin(), summary.getAverage(),
                EnumSet.allOf(Tone.class),
                Integer.reverseBytes(0x01020380),
                        Arrays.binarySearch(new String[] {"a", "b", "d"}, 1, 3, "c"),
                LongStream.of(0, 2, 9, 97, 561, 2047, 1373653, 1000003)
                        .filter(n -> BigInteger.valueOf(n).isProbablePrime(30)).boxed().toList(),
                BigInteger.valueOf(-256).bitLength(), BigInteger.TEN.bitLength(),
                        new Random(5).nextFloat());
    }

    record Person(String name, int age) {}

    static Object streams() {
        List<Person> people = List.of(new Person("ann", 31), new Person("bo", 25),
                new Person("cy", 31));
        Map<Integer, List<String>> byAge = people.stream()
                .collect(Collectors.groupingBy(Person::age, TreeMap::new,
                        Collectors.mapping(Person::name, Collectors.toList())));
        Map<Character, Long> letters = "banana".chars().mapToObj(c -> (char) c)
                .collect(Collectors.groupingBy(c -> c, Collectors.counting()));
        String oldest = people.stream().max(Comparator.comparingInt(Person::age)
                .thenComparing(p -> p.name())).map(Person::name).orElse("");
        return all(byAge, letters, oldest.length(), people.stream()
                .collect(Collectors.toMap(Person::name, p -> p.age() + 1)).get("bo") * 2,
                people.stream().map(Person::name).sorted(Comparator.reverseOrder())
                        .collect(Collectors.joining(",", "<", ">")),
                IntStream.rangeClosed(1, 5).map(n -> n * n).filter(n -> n % 2 == 1).boxed()
                        .toList(),
                Stream.iterate(1L, n -> n * 3).skip(2).limit(3).reduce(0L, Long::sum),
                        DoubleStream.of(0.1, 0.2, 0.3).sum(),
                people.stream().mapToInt(Person::age).average(), Stream.of(List.of(1, 2),
                        List.of(2)).flatMap(List::stream).distinct().count(),
                people.stream().collect(Collectors.partitioningBy(p -> p.age() > 40)),
                        Arrays.stream(new int[] {3, 1}).max().getAsInt(),
                Arrays.toString(Stream.of("b", "a").sorted().toArray(String[]::new)),
                        IntStream.range(0, 0).anyMatch(n -> true),
                letters.entrySet().stream().sorted(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey).findFirst());
    }
}
