import java.util.LinkedHashMap;
import java.util.Map;

// mdd diagnose examples/java/Words.java --junit examples/java/WordsTest.java
public class Words {
    /** The word that occurs most often. Of several, it should be the first. */
    public static String commonest(String text) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (String word : text.split(" ")) {
            counts.merge(word, 1, Integer::sum);
        }
        String winner = "";
        int best = 0;
        for (String word : counts.keySet()) {
            int count = counts.get(word);
            if (count >= best) {
                winner = word;
                best = count;
            }
        }
        return winner;
    }
}
