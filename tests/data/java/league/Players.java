package league;

import io.github.guisso.jankenpon.AbstractPlayer;
import io.github.guisso.jankenpon.Move;

// Players with no randomness, whose scores in JanKenPonManager are known.

abstract class Named extends AbstractPlayer {
    @Override
    public String getDeveloperName() {
        return getClass().getSimpleName();
    }
}

/** Plays by its running score. */
class Banker extends Named {
    @Override
    public Move makeMyMove(Move previous) {
        return Move.values()[1 + Math.floorMod(getTotaScore() / 4, 3)];
    }
}

/** Has no answer in the first round, or after a round in which the opponent had none. */
class Counter extends Named {
    @Override
    public Move makeMyMove(Move previous) {
        return previous == Move.NONE ? Move.NONE : Move.values()[1 + previous.ordinal() % 3];
    }
}

/** Has no answer in every seventh round of its life. */
class Hesitant extends Named {
    private int round;

    @Override
    public Move makeMyMove(Move previous) {
        return ++round % 7 == 0 ? Move.NONE : Move.PAPER;
    }
}

/** Learns of its losses by overriding a method that the manager calls. */
class Listener extends Hesitant {
    private int losses;

    @Override
    public void decrementScore() {
        super.decrementScore();
        losses++;
    }

    @Override
    public Move makeMyMove(Move previous) {
        return previous == Move.NONE ? Move.ROCK : Move.values()[1 + losses / 5 % 3];
    }
}

/** Not a player, because the constructor takes an argument. */
class Argued extends Counter {
    static final AbstractPlayer ANONYMOUS = new Counter() {};
    static final long LONG = 1L << 40;
    static final double DOUBLE = 0.3;

    Argued(int argument) {
        Runnable lambda = () -> System.out.println("argument " + argument);
        lambda.run();
    }
}
