import java.util.*;
import java.util.stream.Collectors;

public class Orders {
    public record Line(String customer, String item, int quantity, int price) {
        int total() {
            return quantity * price;
        }
    }

    public static Map<String, Integer> spendByCustomer(List<Line> lines) {
        return lines.stream()
                .filter(line -> line.quantity() > 0)
                .collect(Collectors.groupingBy(Line::customer, Collectors.summingInt(Line::total)));
    }

    public static List<String> bigSpenders(List<Line> lines, int threshold) {
        return spendByCustomer(lines).entrySet().stream()
                .filter(entry -> entry.getValue() >= threshold)
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .collect(Collectors.toList());
    }

    public static int discounted(List<Line> lines) {
        int total = lines.stream().mapToInt(Line::total).sum();
        long kinds = lines.stream().map(Line::item).distinct().count();
        return kinds >= 3 ? total - total / 10 : total;
    }
}
