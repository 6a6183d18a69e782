public class RunLength {
    public static String encode(String text) {
        StringBuilder out = new StringBuilder();
        int start = 0;
        while (start < text.length()) {
            int end = start + 1;
            while (end < text.length() && text.charAt(end) == text.charAt(start)) end++;
            if (end - start > 1) out.append(end - start);
            out.append(text.charAt(start));
            start = end;
        }
        return out.toString();
    }

    public static String decode(String code) {
        StringBuilder out = new StringBuilder();
        int count = 0;
        for (char c : code.toCharArray()) {
            if (Character.isDigit(c)) {
                count = count * 10 + (c - '0');
            } else {
                out.append(String.valueOf(c).repeat(Math.max(count, 1)));
                count = 0;
            }
        }
        return out.toString();
    }
}
