public class Account {
    public enum Kind {
        CURRENT(500, 10),
        SAVINGS(0, 25);

        final long overdraft;
        final long fee;

        Kind(long overdraft, long fee) {
            this.overdraft = overdraft;
            this.fee = fee;
        }
    }

    public static class Overdrawn extends Exception {
        final long shortfall;

        Overdrawn(long shortfall) {
            super("short by " + shortfall);
            this.shortfall = shortfall;
        }
    }

    private final Kind kind;
    private long cents;

    Account(Kind kind, long cents) {
        this.kind = kind;
        this.cents = cents;
    }

    void withdraw(long amount) throws Overdrawn {
        long needed = amount + kind.fee;
        long available = cents + kind.overdraft;
        if (needed > available) throw new Overdrawn(needed - available);
        cents -= needed;
    }

    void deposit(long amount) {
        cents += amount;
    }

    long cents() {
        return cents;
    }
}
