import io.github.guisso.jankenpon.AbstractPlayer;
import io.github.guisso.jankenpon.Move;

/** The JanKenPon player of the guide "Writing bots": it copies the last move that it faced. */
public class Mirror extends AbstractPlayer {
    public String getDeveloperName() {
        return "Mirror";
    }

    public Move makeMyMove(Move opponentPreviousMove) {
        return opponentPreviousMove == Move.NONE ? Move.ROCK : opponentPreviousMove;
    }
}
