import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public class Bank {
    private final Map<String, Account> accounts = new LinkedHashMap<>();
    private final List<String> declined = new ArrayList<>();

    public void open(String name, Account.Kind kind, long cents) {
        accounts.put(name, new Account(kind, cents));
    }

    public boolean transfer(String from, String to, long cents) {
        try {
            accounts.get(from).withdraw(cents);
        } catch (Account.Overdrawn problem) {
            declined.add(from + ":" + problem.shortfall);
            return false;
        }
        accounts.get(to).deposit(cents);
        return true;
    }

    public long balance(String name) {
        return accounts.get(name).cents();
    }

    public List<String> declined() {
        return declined;
    }
}
