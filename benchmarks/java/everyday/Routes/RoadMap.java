import java.util.*;

public class RoadMap {
    private final Map<String, List<Road>> roads = new HashMap<>();

    public void connect(String from, String to, int length) {
        if (length < 0) {
            throw new IllegalArgumentException("negative length");
        }
        roads.computeIfAbsent(from, town -> new ArrayList<>()).add(new Road(to, length));
        roads.computeIfAbsent(to, town -> new ArrayList<>()).add(new Road(from, length));
    }

    public List<Road> roadsFrom(String town) {
        return roads.getOrDefault(town, Collections.emptyList());
    }
}
