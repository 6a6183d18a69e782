import java.util.*;

class Ordinary {
    enum Suit { HEARTS, SPADES }

    record Card(Suit suit, int rank) {}

    static class Node {
        int value;
        Node next;

        Node(int value, Node next) { this.value = value; this.next = next; }
    }

    // check evens | n=4 -> [0, 2, 4] | n=1 -> [0] => diagnosed: gives result=[0, 2]
    static List<Integer> evens(int n) {
        List<Integer> found = new ArrayList<>();
        for (int i = 0; i < n; i += 2) found.add(i); // evens: fix: i <= n
        return found;
    }

    // check lengths | words=["a", "bc"] -> {"bc": 2, "a": 1} | words=[] -> {} => passed
    // check lengths | words=["a"] -> {"a": 2} => diagnosed: gives result={"a": 1}
    static Map<String, Long> lengths(Set<String> words) {
        Map<String, Long> found = new TreeMap<>();
        words.forEach(word -> found.put(word, (long) word.length()));
        return found;
    }

    // check halves | x=3 -> 1.5 | x=4 -> 2 => diagnosed: gives result=1.0
    static Double halves(int x) {
        return (double) (x / 2); // halves: fix: return (double) ((double) x / 2);
    }

    // check beats | a=new Card(Suit.HEARTS, 3), b=Card{suit=SPADES, rank=2} -> HEARTS => passed
    // check beats => diagnosed: a=Card{suit=
    //@ ensures \result == (a.rank() >= b.rank() ? a.suit() : b.suit());
    static Suit beats(Card a, Card b) {
        return a.rank() > b.rank() ? a.suit() : b.suit(); // beats: named
    }

    // check reverses | head=new Node(1, new Node(2, null)) -> Node{value=2, next=Node{value=1}} | head=null -> null => diagnosed: gives result=null
    static Node reverses(Node head) {
        Node done = null;
        while (head != null) {
            Node rest = head.next;
            head.next = done;
            head = rest; // reverses: fix: done = head;
        }
        return done;
    }

    // check counts => diagnosed: head=Node{value=0, next=null}: gives result=0
    //@ ensures \result > 0;
    static int counts(Node head) {
        int count = 0;
        for (; head.next != null; head = head.next) count++; // counts: named
        return count;
    }

    // check largest => diagnosed: gives result=0
    //@ requires !all.isEmpty();
    //@ ensures all.contains(\result) && (\forall int i; 0 <= i < all.size(); all.get(i) <= \result);
    static int largest(List<Integer> all) {
        int best = 0; // largest: named
        for (int each : all) best = Math.max(best, each);
        return best;
    }

    // check appends => passed: The solver has no model of the type `List<String>`
    //@ ensures all.size() == \old(all.size()) + 1 && all.get(\old(all.size())).equals(last);
    static void appends(List<String> all, String last) { all.add(last); }

    // check parses | text="x" -> -1 | text="7" -> 7 => diagnosed
    static int parses(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException problem) {
            return 0; // parses: fix: return -1;
        }
    }

    static final Map<Character, Integer> SCORES = new HashMap<>();
    static final int BONUS = 4; // scores: fix: BONUS = 5
    static { SCORES.put('a', 1); }

    // check scores | c='a' -> 1 | c='b' -> 5 | c='z' -> 5 => diagnosed
    static int scores(char c) { return SCORES.getOrDefault(c, BONUS); }

    // check describes | o=new Card(Suit.SPADES, 9) -> 9 | o=new Card(Suit.SPADES, 2) -> 0 | o="abc" -> 3 | o=null -> -1 => passed
    static int describes(Object o) {
        return switch (o) {
            case null -> -1;
            case Card(Suit suit, int rank) when rank > 5 -> rank;
            case String text -> text.length();
            default -> 0;
        };
    }

    // check skips | a=[1, -1, 2] -> 3 | a=[4] -> 4 => diagnosed
    static int skips(int[] a) {
        int total = 0;
        for (int each : a) {
            if (each < 0) break; // skips: fix: continue;
            total += each;
        }
        return total;
    }

    // check distance | p="abcd", q="dcba" -> 6 | p="a", q="b" -> 2 | p="", q="ab" -> 2 => diagnosed
    static int distance(String p, String q) {
        if (p.isEmpty() || q.isEmpty()) return p.length() + q.length();
        if (p.charAt(0) == q.charAt(0))
            return distance(p.substring(1), q.substring(1)) + 1; // distance: fix: return distance(p.substring(1), q.substring(1));
        return Math.min(distance(p.substring(1), q), distance(p, q.substring(1))) + 1;
    }
}

class Ring {
    private final int[] items;
    private int size;

    Ring() { items = new int[2]; }

    Ring(int capacity) { items = new int[capacity]; }

    // check put | x=5 -> items=[5, 0], size=1 => passed
    // check put | this=new Ring(1), size=1, x=5 -> items=[5] => passed
    void put(int x) { items[size++ % items.length] = x; }
}
