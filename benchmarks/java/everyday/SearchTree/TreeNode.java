class TreeNode {
    final int key;
    TreeNode left, right;

    TreeNode(int key) {
        this.key = key;
    }
}
