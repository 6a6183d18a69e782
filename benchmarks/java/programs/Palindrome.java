class Palindrome {
    /*@ ensures \result
      @     <==> (\forall int i; 0 <= i && i < word.length; word[i] == word[word.length - 1 - i]);
      @*/
    static boolean check(char[] word) {
        int last = word.length - 1;
        boolean same = true;
        for (int i = 0; i < word.length / 2; i++) {
            if (word[i] != word[last - i]) {
                same = false;
                break;
            }
        }
        return same;
    }
}
