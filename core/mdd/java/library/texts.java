// Strings and characters. For the solver a string is an array of characters, so a body that serves
// it alone may cast one to the other. It knows only ASCII, unless it knows the character itself.

interface CharSequence {
    int length();
    char charAt(int index);
    default boolean isEmpty() { return length() == 0; }
    default CharSequence subSequence(int from, int to) { return toString().substring(from, to); }
    default IntStream chars() { return IntStream.range(0, length()).map(i -> charAt(i)); }
}

final class String implements CharSequence, Comparable<String> {
    static final Comparator<String> CASE_INSENSITIVE_ORDER = (a, b) -> a.compareToIgnoreCase(b);
    int length() { return this.length(); }
    char charAt(int index) { return this.charAt(index); }
    boolean isEmpty() { return this.length() == 0; }
    boolean isBlank() { return strip().isEmpty(); }
    String toString() { return this; }
    native int hashCode();
    native String intern();
    char[] toCharArray() {
        char[] all = new char[this.length()];
        for (int i = 0; i < all.length; i++) all[i] = this.charAt(i);
        return all;
    }
    static String valueOf(String s) { return s == null ? "null" : s; }
    static String valueOf(Object value) {
        return value == null ? "null" : valueOf(value.toString());
    }
    static String valueOf(char[] all) { return (String) all.clone(); }
    static String valueOf(char[] all, int from, int count) { return copyValueOf(all, from, count); }
    static String valueOf(char c) { return (String) new char[] {c}; }
    static String valueOf(boolean b) { return b ? "true" : "false"; }
    static native String valueOf(double number);
    static native String valueOf(float number);
    static String valueOf(long n) {
        int length = n < 0 ? 2 : 1;
        for (long rest = n / 10; rest != 0; rest /= 10) length++;
        char[] text = new char[length];
        text[0] = '-';
        do { text[--length] = (char) ('0' + Math.abs(n % 10)); n /= 10; } while (n != 0);
        return (String) text;
    }
    static String copyValueOf(char[] all) { return valueOf(all); }
    static String copyValueOf(CharSequence text) { return valueOf(text.toString().toCharArray()); }
    static String copyValueOf(char[] all, int from, int count) {
        return valueOf(all).substring(from, from + count);
    }
    String concat(String other) {
        char[] both = new char[this.length() + other.length()];
        for (int i = 0; i < this.length(); i++) both[i] = this.charAt(i);
        for (int i = 0; i < other.length(); i++) both[this.length() + i] = other.charAt(i);
        return (String) both;
    }
    String substring(int from) { return substring(from, this.length()); }
    String substring(int from, int to) {
        if (from < 0 || from > to || to > this.length())
            throw new StringIndexOutOfBoundsException();
        char[] part = new char[to - from];
        for (int i = 0; i < part.length; i++) part[i] = this.charAt(from + i);
        return (String) part;
    }
    String trim() {
        int from = 0, to = this.length();
        while (from < to && this.charAt(from) <= ' ') from++;
        while (from < to && this.charAt(to - 1) <= ' ') to--;
        return substring(from, to);
    }
    String strip() { return stripLeading().stripTrailing(); }
    String stripLeading() {
        int from = 0;
        while (from < this.length() && Character.isWhitespace(this.charAt(from))) from++;
        return substring(from);
    }
    String stripTrailing() {
        int to = this.length();
        while (to > 0 && Character.isWhitespace(this.charAt(to - 1))) to--;
        return substring(0, to);
    }
    String toLowerCase() {
        char[] all = toCharArray();
        for (int i = 0; i < all.length; i++) all[i] = Character.toLowerCase(all[i]);
        return (String) all;
    }
    String toUpperCase() {
        char[] all = toCharArray();
        for (int i = 0; i < all.length; i++) all[i] = Character.toUpperCase(all[i]);
        return (String) all;
    }
    String toLowerCase(Locale locale) { return toLowerCase(); }
    String toUpperCase(Locale locale) { return toUpperCase(); }
    String replace(char old, char replacement) {
        char[] all = toCharArray();
        for (int i = 0; i < all.length; i++) if (all[i] == old) all[i] = replacement;
        return (String) all;
    }
    String replace(CharSequence old, CharSequence replacement) {
        return replaceText(old.toString(), replacement.toString());
    }
    private native String replaceText(String old, String replacement);
    boolean startsWith(String part, int at) {
        if (at < 0 || at > this.length() - part.length()) return false;
        for (int i = 0; i < part.length(); i++)
            if (this.charAt(at + i) != part.charAt(i)) return false;
        return true;
    }
    boolean startsWith(String part) { return startsWith(part, 0); }
    boolean endsWith(String part) { return startsWith(part, this.length() - part.length()); }
    native boolean equals(Object other);
    boolean equals(String other) {
        return this.length() == (other == null ? -1 : other.length()) && startsWith(other);
    }
    boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    private String folded() {
        char[] all = toCharArray();
        for (int i = 0; i < all.length; i++)
            all[i] = Character.toLowerCase(Character.toUpperCase(all[i]));
        return valueOf(all);
    }
    boolean equalsIgnoreCase(String other) {
        return other != null && folded().equals(other.folded());
    }
    int compareToIgnoreCase(String other) { return folded().compareTo(other.folded()); }
    int compareTo(String other) {
        for (int i = 0; i < this.length() && i < other.length(); i++)
            if (this.charAt(i) != other.charAt(i)) return this.charAt(i) - other.charAt(i);
        return this.length() - other.length();
    }
    boolean contains(String part) { return indexOf(part) >= 0; }
    boolean contains(CharSequence part) { return contains(part.toString()); }
    int indexOf(String part) { return indexOf(part, 0); }
    int indexOf(String part, int from) {
        for (int i = Math.min(Math.max(from, 0),
                this.length()); i <= this.length() - part.length(); i++)
            if (startsWith(part, i)) return i;
        return -1;
    }
    int indexOf(int c) { return indexOf(c, 0); }
    int indexOf(int c, int from) {
        for (int i = Math.max(from, 0); i < this.length(); i++) if (this.charAt(i) == c) return i;
        return -1;
    }
    int lastIndexOf(int c) { return lastIndexOf(c, this.length()); }
    int lastIndexOf(int c, int from) {
        for (int i = Math.min(from, this.length() - 1); i >= 0; i--)
            if (this.charAt(i) == c) return i;
        return -1;
    }
    int lastIndexOf(String part) { return lastIndexOf(part, this.length()); }
    native int lastIndexOf(String part, int from);
    native int codePointAt(int index);
    private native int[] allCodePoints();
    IntStream codePoints() { return IntStream.of(allCodePoints()); }
    int codePointCount(int from, int to) { return substring(from, to).allCodePoints().length; }
    native byte[] getBytes();
    native String repeat(int count);
    native boolean matches(String regex);
    native String replaceAll(String regex, String replacement);
    native String replaceFirst(String regex, String replacement);
    String[] split(String regex) { return split(regex, 0); }
    native String[] split(String regex, int limit);
    Stream<String> lines() {
        String[] all = split("\r\n|\n|\r", -1);
        return Arrays.stream(all).limit(all.length - (all[all.length - 1].isEmpty() ? 1 : 0));
    }
    String formatted(Object... values) { return format(this, values); }
    static native String format(String format, Object... values);
    static String format(Locale locale, String format, Object... values) {
        return format(format, values);
    }
    static String join(CharSequence separator, CharSequence... parts) {
        return join(separator, Arrays.asList(parts));
    }
    static String join(CharSequence separator, Iterable<CharSequence> parts) {
        StringJoiner joiner = new StringJoiner(separator);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }
}

final class Locale {
    static final Locale ROOT = new Locale(), US = new Locale(), UK = new Locale(), ENGLISH =
            new Locale();
}

final class Character implements Comparable<Character> {
    static final char MIN_VALUE = 0, MAX_VALUE = 65535;
    static final int MIN_RADIX = 2, MAX_RADIX = 36;
    char charValue() { return this; }
    boolean equals(Object other) {
        return other instanceof Character && (char) this == (Character) other;
    }
    int hashCode() { return this; }
    int compareTo(Character other) { return this - other; }
    String toString() { return toString(this); }
    static Character valueOf(char c) { return c; }
    static int hashCode(char c) { return c; }
    static int compare(char a, char b) { return a - b; }
    static String toString(char c) { return String.valueOf(c); }
    static native String toString(int c);
    static char[] toChars(int c) { return toString(c).toCharArray(); }
    static int charCount(int c) { return c > 65535 ? 2 : 1; }
    static boolean isHighSurrogate(char c) { return c >> 10 == 0x36; }
    static boolean isLowSurrogate(char c) { return c >> 10 == 0x37; }
    static boolean isSurrogate(char c) { return c >> 11 == 0x1B; }
    static boolean isDigit(int c) { return '0' <= c && c <= '9'; }
    static boolean isLowerCase(int c) { return 'a' <= c && c <= 'z'; }
    static boolean isUpperCase(int c) { return 'A' <= c && c <= 'Z'; }
    static boolean isLetter(int c) { return isLowerCase(c) || isUpperCase(c); }
    static boolean isAlphabetic(int c) { return isLetter(c); }
    static boolean isLetterOrDigit(int c) { return isLetter(c) || isDigit(c); }
    static boolean isWhitespace(int c) { return 9 <= c && c <= 13 || 28 <= c && c <= 32; }
    static boolean isSpaceChar(int c) { return c == 32; }
    // each char int
    static $type toLowerCase($type c) { return isUpperCase(c) ? ($type) (c + 32) : c; }
    static $type toUpperCase($type c) { return isLowerCase(c) ? ($type) (c - 32) : c; }
    // end
    static int getNumericValue(int c) {
        return isDigit(c) ? c - '0' : isLetter(c) ? toLowerCase(c) - 'a' + 10 : -1;
    }
    static int digit(int c, int radix) {
        int value = isLetterOrDigit(c) && 2 <= radix && radix <= 36 ? getNumericValue(c) : -1;
        return value < radix ? value : -1;
    }
    static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < 2 || radix > 36) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }
}

final class StringBuilder implements CharSequence, Comparable<StringBuilder> { $builder() }
final class StringBuffer implements CharSequence, Comparable<StringBuffer> { $builder() }

class $builder {
    private final char[] units = {};
    $Self() {}
    $Self(int capacity) { if (capacity < 0) throw new NegativeArraySizeException(); }
    $Self(CharSequence text) { append(text.toString()); }
    int length() { return units.length; }
    String toString() { return String.valueOf(units); }
    int compareTo($Self other) { return toString().compareTo(other.toString()); }
    private int within(int index, int limit) {
        if (index < 0 || index > limit)
            throw new StringIndexOutOfBoundsException("index " + index + ", length "
                    + units.length);
        return index;
    }
    char charAt(int index) { return units[within(index, units.length - 1)]; }
    void setCharAt(int index, char c) { units[within(index, units.length - 1)] = c; }
    $Self replace(int from, int to, String text) {
        to = Math.min(to, units.length);
        Natives.splice(units, within(from, to), to, text.toCharArray());
        return this;
    }
    // each char boolean long float double
    $Self append($type value) { return append(String.valueOf(value)); }
    $Self insert(int at, $type value) { return insert(at, String.valueOf(value)); }
    // end
    $Self append(char[] all) { return append(String.valueOf(all)); }
    $Self append(Object value) { return insert(units.length, value); }
    $Self append(CharSequence text, int from, int to) { return append(text.subSequence(from, to)); }
    $Self appendCodePoint(int c) { return append(Character.toString(c)); }
    $Self insert(int at, Object value) { return replace(at, at, String.valueOf(value)); }
    $Self delete(int from, int to) { return replace(from, to, ""); }
    $Self deleteCharAt(int index) { return delete(within(index, units.length - 1), index + 1); }
    void setLength(int length) {
        if (length < units.length) delete(length, units.length);
        else append(new char[length - units.length]);
    }
    $Self reverse() {
        int[] all = toString().codePoints().toArray();
        setLength(0);
        for (int i = all.length - 1; i >= 0; i--) appendCodePoint(all[i]);
        return this;
    }
    String substring(int from) { return toString().substring(from); }
    String substring(int from, int to) { return toString().substring(from, to); }
    int indexOf(String part) { return toString().indexOf(part); }
    int indexOf(String part, int from) { return toString().indexOf(part, from); }
    int lastIndexOf(String part) { return toString().lastIndexOf(part); }
}

final class StringJoiner {
    private final StringBuilder text = new StringBuilder();
    private final CharSequence separator, prefix, suffix;
    private CharSequence whenEmpty;
    private boolean hasParts;
    StringJoiner(CharSequence separator) { this(separator, "", ""); }
    StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        this.separator = separator;
        this.prefix = prefix;
        this.suffix = suffix;
    }
    StringJoiner add(CharSequence part) {
        if (hasParts) text.append(separator);
        text.append(part);
        hasParts = true;
        return this;
    }
    StringJoiner setEmptyValue(CharSequence value) { whenEmpty = value; return this; }
    int length() { return toString().length(); }
    String toString() {
        return hasParts || whenEmpty == null ? "" + prefix + text + suffix : "" + whenEmpty;
    }
}

final class StringTokenizer {
    private final Deque<String> tokens = new ArrayDeque<>();
    StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }
    StringTokenizer(String text, String delimiters, boolean keepsDelimiters) {
        for (int from = 0, to = 0; to <= text.length(); to++) {
            if (to < text.length() && delimiters.indexOf(text.charAt(to)) < 0) continue;
            if (from < to) tokens.add(text.substring(from, to));
            if (keepsDelimiters && to < text.length()) tokens.add(text.substring(to, to + 1));
            from = to + 1;
        }
    }
    boolean hasMoreTokens() { return !tokens.isEmpty(); }
    int countTokens() { return tokens.size(); }
    String nextToken() { return tokens.remove(); }
}

final class Pattern {
    static final int CASE_INSENSITIVE = 2, DOTALL = 32;
    private final String regex;
    private Pattern(String regex) { this.regex = regex; }
    static Pattern compile(String regex) { return new Pattern(regex); }
    static Pattern compile(String regex, int flags) {
        return new Pattern(flags == 0 ? regex : "(?" + ((flags & DOTALL) == 0 ? "" : "s")
                + ((flags & CASE_INSENSITIVE) == 0 ? "" : "i") + ")" + regex);
    }
    static boolean matches(String regex, CharSequence text) {
        return text.toString().matches(regex);
    }
    static native String quote(String text);
    // The start and end of each group, or null.
    private static native int[] search(String regex, String text, int from, boolean isWhole);
    // Empty for a group that has none.
    private static native String[] groupNames(String regex);
    Matcher matcher(CharSequence text) { return new Matcher(regex, text.toString()); }
    String[] split(CharSequence text) { return text.toString().split(regex); }
    String pattern() { return regex; }
}

final class Matcher {
    private final String regex, text;
    private int[] groups;
    private int next;
    private Matcher(String regex, String text) { this.regex = regex; this.text = text; }
    boolean matches() { return (groups = Pattern.search(regex, text, 0, true)) != null; }
    boolean find() {
        groups = next > text.length() ? null : Pattern.search(regex, text, next, false);
        if (groups != null) next = end() + (end() == start() ? 1 : 0);
        return groups != null;
    }
    private int edge(int index) {
        if (groups == null) throw new IllegalStateException("No match found");
        return groups[index];
    }
    int start() { return edge(0); }
    int end() { return edge(1); }
    int groupCount() { return Pattern.groupNames(regex).length; }
    String group() { return group(0); }
    String group(String name) {
        int index = Arrays.asList(Pattern.groupNames(regex)).indexOf(name);
        if (index < 0) throw new IllegalArgumentException("No group with name <" + name + ">");
        return group(index + 1);
    }
    String group(int n) {
        return edge(2 * n) < 0 ? null : text.substring(edge(2 * n), edge(2 * n + 1));
    }
    String replaceAll(String replacement) { return text.replaceAll(regex, replacement); }
}
