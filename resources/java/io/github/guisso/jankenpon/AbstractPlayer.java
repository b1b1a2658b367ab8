package io.github.guisso.jankenpon;

/** The class that a JanKenPon player extends. Its score is a copy: changing it changes no result. */
public abstract class AbstractPlayer {
    private int score;

    public abstract String getDeveloperName();

    /** In round 1 the opponent's previous move is NONE. */
    public abstract Move makeMyMove(Move opponentPreviousMove);

    /** Existing players call it by this spelling. */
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
}
