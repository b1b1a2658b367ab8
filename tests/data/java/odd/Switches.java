package odd;

import io.github.guisso.jankenpon.Move;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import jokenpo.backport.SwitchBootstraps;

/** Prints the results of what a newer compiler makes of a switch. */
class Switches {
    public static void main(String[] arguments) throws Throwable {
        for (Object value : new Object[] {"text", 7L, Move.ROCK, null}) {
            System.out.print(switch (value) {
                case null -> "null ";
                case String text -> text + " ";
                case Long number -> number * 2.5 + " ";
                default -> "other ";
            });
        }
        for (Move move : new Move[] {Move.PAPER, Move.ROCK}) {
            System.out.print(switch (move) {
                case PAPER -> "paper ";
                case Move other -> other.ordinal() + " ";
            });
        }

        // The tests rename this exception to java.lang.MatchException.
        try {
            throw new SecurityException("unmatched", null);
        } catch (SecurityException caught) {
            System.out.print(caught.getMessage());
        }

        // Labels that Java 17's compiler cannot write, and a search that resumes after a guard.
        MethodHandle search = SwitchBootstraps.typeSwitch(null, "",
                MethodType.methodType(int.class, Object.class, int.class),
                Move.PAPER.describeConstable().get(), Move.class, 97, int.class, "a").getTarget();
        for (Object value : new Object[] {Move.PAPER, Move.ROCK, 'a', 97, 5, "a", 1.5}) {
            System.out.print(" " + search.invoke(value, 0));
        }
        System.out.println(" " + search.invoke(Move.PAPER, 1) + " " + search.invoke(97, 3));
    }
}
