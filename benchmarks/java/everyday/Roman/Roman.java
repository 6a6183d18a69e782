public class Roman {
    private static final int[] VALUES = {100, 90, 50, 40, 10, 9, 5, 4, 1};
    private static final String[] SIGNS = {"C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};

    public static String write(int number) {
        if (number <= 0) throw new IllegalArgumentException("not positive: " + number);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < VALUES.length; i++) {
            while (number >= VALUES[i]) {
                text.append(SIGNS[i]);
                number -= VALUES[i];
            }
        }
        return text.toString();
    }

    public static int read(String text) {
        int total = 0;
        int at = 0;
        for (int i = 0; i < SIGNS.length; i++) {
            while (text.startsWith(SIGNS[i], at)) {
                total += VALUES[i];
                at += SIGNS[i].length();
            }
        }
        return total;
    }
}
