import java.util.*;

public class Routes {
    private record Visit(String town, int distance) {}

    public static Map<String, Integer> distancesFrom(RoadMap map, String start) {
        Map<String, Integer> best = new TreeMap<>();
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingInt(Visit::distance));
        queue.add(new Visit(start, 0));
        while (!queue.isEmpty()) {
            Visit visit = queue.poll();
            if (best.containsKey(visit.town())) {
                continue;
            }
            best.put(visit.town(), visit.distance());
            for (Road road : map.roadsFrom(visit.town())) {
                queue.add(new Visit(road.to, visit.distance() + road.length));
            }
        }
        return best;
    }
}
