/*@ spec_java_math @*/ class MatrixVector {
    /*@ requires out.length == m.length && out != v;
      @ requires (\forall int r; 0 <= r && r < m.length; m[r].length == v.length);
      @ ensures (\forall int r; 0 <= r && r < m.length;
      @     out[r] == (\sum int c; 0 <= c && c < v.length; \old(m[r][c] * v[c])));
      @*/
    static void multiply(int[][] m, int[] v, int[] out) {
        for (int row = 0; row < m.length; row++) {
            int sum = 0;
            for (int column = 0; column < v.length; column++) {
                sum += m[row][column] * v[column];
            }
            out[row] = sum;
        }
    }
}
