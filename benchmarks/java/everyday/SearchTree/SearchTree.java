import java.util.ArrayList;
import java.util.List;

public class SearchTree {
    private TreeNode root;

    public void insert(int key) {
        root = insert(root, key);
    }

    private TreeNode insert(TreeNode node, int key) {
        if (node == null) return new TreeNode(key);
        if (key < node.key) node.left = insert(node.left, key);
        else if (key > node.key) node.right = insert(node.right, key);
        return node;
    }

    public int height() {
        return height(root);
    }

    private int height(TreeNode node) {
        return node == null ? 0 : 1 + Math.max(height(node.left), height(node.right));
    }

    public List<Integer> between(int low, int high) {
        List<Integer> found = new ArrayList<>();
        collect(root, low, high, found);
        return found;
    }

    private void collect(TreeNode node, int low, int high, List<Integer> found) {
        if (node == null) return;
        if (low < node.key) collect(node.left, low, high, found);
        if (low <= node.key && node.key <= high) found.add(node.key);
        if (node.key < high) collect(node.right, low, high, found);
    }
}
