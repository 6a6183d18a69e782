class Tokens {
    private final String text;
    private int at = 0;

    Tokens(String text) {
        this.text = text.replace(" ", "");
    }

    boolean take(char wanted) {
        if (at < text.length() && text.charAt(at) == wanted) {
            at++;
            return true;
        }
        return false;
    }

    int number() {
        int start = at;
        while (at < text.length() && Character.isDigit(text.charAt(at))) at++;
        return Integer.parseInt(text.substring(start, at));
    }
}
