import java.util.*;

public class WordFrequency {
    public static Map<String, Integer> count(String text) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : text.toLowerCase().split("[^a-z]+")) {
            if (!word.isEmpty()) {
                counts.put(word, counts.getOrDefault(word, 0) + 1);
            }
        }
        return counts;
    }

    public static List<String> mostCommon(String text, int limit) {
        List<Map.Entry<String, Integer>> entries = new ArrayList<>(count(text).entrySet());
        entries.sort((a, b) -> {
            int difference = b.getValue() - a.getValue();
            return difference != 0 ? difference : a.getKey().compareTo(b.getKey());
        });
        List<String> words = new ArrayList<>();
        for (int i = 0; i < limit && i < entries.size(); i++) {
            words.add(entries.get(i).getKey());
        }
        return words;
    }
}
