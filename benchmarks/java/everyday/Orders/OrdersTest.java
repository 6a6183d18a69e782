import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private final List<Orders.Line> lines = List.of(
            new Orders.Line("ann", "tea", 2, 30),
            new Orders.Line("ben", "jam", 1, 100),
            new Orders.Line("ann", "bun", 3, 25),
            new Orders.Line("cy", "tea", 0, 30));

    @Test
    void spend() {
        assertEquals(Map.of("ann", 135, "ben", 100), Orders.spendByCustomer(lines));
    }

    @Test
    void biggestFirst() {
        assertIterableEquals(List.of("ann", "ben"), Orders.bigSpenders(lines, 100));
        assertIterableEquals(List.of("ann"), Orders.bigSpenders(lines, 101));
    }

    @Test
    void discountForThreeKinds() {
        assertEquals(212, Orders.discounted(lines));
    }

    @Test
    void noDiscountForTwo() {
        assertEquals(160, Orders.discounted(lines.subList(0, 2)));
    }
}
