import static org.junit.jupiter.api.Assertions.*;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RoutesTest {
    private RoadMap map;

    @BeforeEach
    void build() {
        map = new RoadMap();
        map.connect("A", "B", 7);
        map.connect("A", "C", 2);
        map.connect("C", "B", 3);
        map.connect("B", "D", 1);
    }

    @Test
    void takesTheDetour() {
        assertEquals(Map.of("A", 0, "B", 5, "C", 2, "D", 6), Routes.distancesFrom(map, "A"));
    }

    @Test
    void roadsGoBothWays() {
        assertEquals(6, Routes.distancesFrom(map, "D").get("A"));
    }

    @Test
    void unknownTown() {
        assertEquals(Map.of("Z", 0), Routes.distancesFrom(map, "Z"));
    }

    @Test
    void lengthsAreNotNegative() {
        map.connect("D", "E", 0);
        assertThrows(IllegalArgumentException.class, () -> map.connect("A", "D", -1));
    }
}
