package io.github.guisso.jankenpon;

/** Base class of JanKenPon players. The score is a copy, so changing it does not affect a match. */
public abstract class AbstractPlayer {
    private int score;

    public abstract String getDeveloperName();

    /** In round 1 the opponent's previous move is NONE. */
    public abstract Move makeMyMove(Move opponentPreviousMove);

    /** The misspelling is deliberate: existing players call it by this name. */
    public int getTotaScore() {
        return score;
    }

    public void setTotalScore(int total) {
        score = total;
    }

    public void incrementScoreBy(int points) {
        score += points;
    }

    public void decrementScore() {
        score--;
    }

    @Override
    public String toString() {
        return String.format("[%03d] %s", score, getDeveloperName());
    }
}
