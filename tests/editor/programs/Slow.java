// To break the contract, the solver would have to invert a hash.
public class Slow {
    //@ ensures \result != 12345L;
    long product(long a) {
        long h = a;
        for (int i = 0; i < 20; i++) {
            h = (h ^ (h >>> 31)) * (h | 1L) + 7046029254386353131L;
        }
        return h;
    }
}
