// The readers that take their text from a string. There are no files, and no standard input.

class InputMismatchException extends NoSuchElementException { $constructors() }

class Reader implements Closeable {
    private String text;
    private int at;
    int read() { return at < text.length() ? text.charAt(at++) : -1; }
    void close() {}
    private String nextLine$() {
        int start = at;
        if (at >= text.length()) return null;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') at++;
        String line = text.substring(start, at);
        at += text.startsWith("\r\n", at) ? 2 : at < text.length() ? 1 : 0;
        return line;
    }
}

class StringReader extends Reader {
    StringReader(String text) { this.text = Objects.requireNonNull(text); }
}

class BufferedReader extends Reader {
    BufferedReader(Reader source) { text = source.text.substring(source.at); }
    String readLine() { return nextLine$(); }
    Stream<String> lines() {
        List<String> all = new ArrayList<>();
        for (String line = readLine(); line != null; line = readLine()) all.add(line);
        return all.stream();
    }
}

final class Scanner implements Closeable {
    private final Reader source;
    Scanner(String text) { source = new StringReader(text); }
    Scanner(Reader reader) { source = new BufferedReader(reader); }
    void close() {}
    private int past(int from, boolean isSpace) {
        String text = source.text;
        while (from < text.length() && Character.isWhitespace(text.charAt(from)) == isSpace) from++;
        return from;
    }
    private String ahead() {
        int start = past(source.at, true);
        return source.text.substring(start, past(start, false));
    }
    private String take(boolean fits) {
        String token = ahead();
        source.at = past(source.at, true);
        if (token.isEmpty()) throw new NoSuchElementException();
        if (!fits) throw new InputMismatchException();
        source.at += token.length();
        return token;
    }
    private boolean hasNumber(String ending) {
        return ahead().matches("[-+]?(\\d+|[1-9]\\d{0,2}(,\\d{3})+)" + ending);
    }
    private boolean hasWhole(int bits) {
        return hasNumber("") && new BigInteger(ahead().replace(",", "")).bitLength() < bits;
    }
    boolean hasNext() { return !ahead().isEmpty(); }
    boolean hasNextInt() { return hasWhole(32); }
    boolean hasNextLong() { return hasWhole(64); }
    boolean hasNextDouble() {
        return hasNumber("(\\.\\d*)?([eE][-+]?\\d+)?")
                || ahead().matches("[-+]?(\\.\\d+([eE][-+]?\\d+)?|NaN|Infinity)");
    }
    boolean hasNextLine() { return source.at < source.text.length(); }
    String next() { return take(true); }
    int nextInt() { return Integer.parseInt(take(hasNextInt()).replace(",", "")); }
    long nextLong() { return Long.parseLong(take(hasNextLong()).replace(",", "")); }
    double nextDouble() { return Double.parseDouble(take(hasNextDouble()).replace(",", "")); }
    String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        return source.nextLine$();
    }
}
