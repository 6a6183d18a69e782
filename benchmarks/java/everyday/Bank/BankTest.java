import static org.junit.Assert.*;

import java.util.Arrays;
import org.junit.Before;
import org.junit.Test;

public class BankTest {
    private Bank bank;

    @Before
    public void setUp() {
        bank = new Bank();
        bank.open("ada", Account.Kind.CURRENT, 1000);
        bank.open("bob", Account.Kind.SAVINGS, 300);
    }

    @Test
    public void chargesAFee() {
        assertTrue(bank.transfer("ada", "bob", 200));
        assertEquals(790, bank.balance("ada"));
        assertEquals(500, bank.balance("bob"));
    }

    @Test
    public void allowsTheWholeOverdraft() {
        assertTrue(bank.transfer("ada", "bob", 1490));
        assertEquals(-500, bank.balance("ada"));
    }

    @Test
    public void declines() {
        assertFalse(bank.transfer("bob", "ada", 280));
        assertFalse(bank.transfer("ada", "bob", 1600));
        assertEquals(Arrays.asList("bob:5", "ada:110"), bank.declined());
        assertEquals(1000, bank.balance("ada"));
    }
}
