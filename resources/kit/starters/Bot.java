// @start@
//     python3 test_bot.py Bot.java

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class Bot {
    static final Random random = new Random();

    // @choose@
    static String choose(String[] moves, List<String> mine, List<String> theirs) {
        return moves[random.nextInt(moves.length)];
    }

    // @rest@
    public static void main(String[] arguments) {
        String[] moves = {};
        List<String> mine = new ArrayList<>();
        List<String> theirs = new ArrayList<>();
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split(" ");
            if (words[0].equals("rps")) {
                System.out.println("ready @name@");
            } else if (words[0].equals("match")) {
                for (String word : words) {
                    if (word.startsWith("moves=")) {
                        moves = word.substring(6).split(",");
                    } else if (word.startsWith("seed=")) {
                        random.setSeed(Long.parseLong(word.substring(5)));
                    }
                }
            } else if (words[0].equals("move")) {
                System.out.println(choose(moves, mine, theirs));
            } else if (words[0].equals("result")) {
                mine.add(words[1]);
                theirs.add(words[2]);
            }
        }
    }
}
