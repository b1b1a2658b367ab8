package odd;

import io.github.guisso.jankenpon.AbstractPlayer;
import io.github.guisso.jankenpon.Move;
import io.github.guisso.jankenpon.Result;
import io.github.guisso.jankenpon.Util;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.Predicate;

/** Speaks the protocol itself, on a thread that outlives main. */
class Plain {
    public static void main(String[] arguments) throws IOException {
        String name;
        try (InputStream resource = Plain.class.getResourceAsStream("/name.txt")) {
            name = new String(resource.readAllBytes());
        }
        new Thread(() -> {
            for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
                switch (input.nextLine()) {
                    case "rps 1" -> System.out.println("ready " + name);
                    case "move" -> System.out.println("paper");
                    default -> { }
                }
            }
        }).start();
    }
}

/** A main method as Java 25 allows it. */
class Compact {
    void main() {
        System.out.println("compact");
    }
}

/** Plays rounds of its own with the API, and logs what it gets. */
class Dreamer extends AbstractPlayer {
    @Override
    public String getDeveloperName() {
        return "Dreamer";
    }

    @Override
    public Move makeMyMove(Move previous) {
        System.out.println(this);
        Dreamer other = new Dreamer();
        Move.resetConsecutiveWins();
        for (int theirs : new int[] {3, 3, 0, 3, 3, 2, 2, 1, 2}) {
            Result result = Move.ROCK.versus(Move.values()[theirs], this, other);
            System.out.println(result + " " + result.ordinal() + " " + other);
        }
        System.out.println(this + " " + Result.P2_PAPER_WRAPS_ROCK_TWICE.IMAGE_PATH + " "
                + Result.ROCK_ROCK_TIE.IMAGE.getIconHeight() + " " + Util.loadImage(null, 1, 0));
        return Move.PAPER;
    }
}

// In the classes below, the tests rename isEmpty and ArrayDeque to things that no Java has.

class LateCaller extends Dreamer {
    private int round;

    @Override
    public Move makeMyMove(Move previous) {
        return ++round == 3 && List.of(1).isEmpty() ? Move.ROCK : Move.PAPER;
    }
}

class EarlyCaller extends Dreamer {
    static final Object QUEUE = new ArrayDeque<Move>();
}

class Heir extends ArrayList<Move> {
    public static void main(String[] arguments) {
        new Heir().isEmpty();
    }
}

class ReferenceCaller {
    public static void main(String[] arguments) {
        Predicate<List<Move>> reference = List::isEmpty;
        reference.test(List.of());
    }
}

class BackgroundCaller {
    public static void main(String[] arguments) {
        new Thread(() -> List.of().isEmpty()).start();
    }
}

class OwnCaller {
    public static void main(String[] arguments) {
        Library.isEmpty();
    }
}

class Library {
    static void isEmpty() {}
}
