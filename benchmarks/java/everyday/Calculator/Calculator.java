public class Calculator {
    private final Tokens tokens;

    private Calculator(String text) {
        tokens = new Tokens(text);
    }

    public static int evaluate(String text) {
        return new Calculator(text).sum();
    }

    private int sum() {
        int value = product();
        while (true) {
            if (tokens.take('+')) value += product();
            else if (tokens.take('-')) value -= product();
            else return value;
        }
    }

    private int product() {
        int value = factor();
        while (true) {
            if (tokens.take('*')) value *= factor();
            else if (tokens.take('/')) value /= factor();
            else return value;
        }
    }

    private int factor() {
        if (tokens.take('-')) return 0 - factor();
        if (!tokens.take('(')) return tokens.number();
        int value = sum();
        if (!tokens.take(')')) throw new IllegalStateException("missing )");
        return value;
    }
}
