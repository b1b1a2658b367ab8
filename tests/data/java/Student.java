import io.github.guisso.jankenpon.AbstractPlayer;
import io.github.guisso.jankenpon.Move;

/** Does what real players do: prints, tampers with its score, and sometimes has no answer. */
public class Student extends AbstractPlayer {
    private int round;

    @Override
    public String getDeveloperName() {
        return "Turma de Programação";
    }

    @Override
    public Move makeMyMove(Move previous) {
        round++;
        System.out.println("saw " + previous + previous.ordinal() + " with " + getTotaScore());
        incrementScoreBy(1000);
        decrementScore();
        if (round == 7) {
            throw new IllegalStateException("too many rounds");
        }
        return round == 5 ? Move.NONE : round == 6 ? null : Move.PAPER;
    }
}
