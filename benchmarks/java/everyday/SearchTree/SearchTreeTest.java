import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class SearchTreeTest {
    private static SearchTree treeOf(int... keys) {
        SearchTree tree = new SearchTree();
        for (int key : keys) tree.insert(key);
        return tree;
    }

    @Test
    void empty() {
        assertEquals(0, treeOf().height());
    }

    @Test
    void heights() {
        assertEquals(3, treeOf(5, 2, 8, 1).height());
        assertEquals(4, treeOf(1, 2, 3, 4).height());
    }

    @Test
    void keysComeInOrderAndOnce() {
        assertEquals(List.of(1, 2, 5, 8), treeOf(5, 2, 8, 2, 1).between(0, 9));
    }

    @Test
    void boundsAreIncluded() {
        assertEquals(List.of(3, 4, 6, 7), treeOf(6, 3, 9, 1, 4, 7, 10).between(3, 7));
    }
}
