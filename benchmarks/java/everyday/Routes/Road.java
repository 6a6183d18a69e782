public class Road {
    final String to;
    final int length;

    Road(String to, int length) {
        this.to = to;
        this.length = length;
    }
}
