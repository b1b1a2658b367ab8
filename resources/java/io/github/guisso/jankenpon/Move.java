package io.github.guisso.jankenpon;

/** Keep this order: existing players depend on the ordinals. */
public enum Move {
    NONE, ROCK, PAPER, SCISSORS;

    /** Wins in a row in {@link #versus}: positive for its first player, negative for its second. */
    private static int streak;

    public static void resetConsecutiveWins() {
        streak = 0;
    }

    /**
     * Scores a round that the caller makes up, in which `first` plays this move. The real match is
     * scored elsewhere, so this has no effect on it.
     */
    public Result versus(Move other, AbstractPlayer first, AbstractPlayer second) {
        if (this == NONE || other == NONE || other == null) {
            return Result.NONE;
        }
        if (this == other) {
            streak = 0;
            return Result.valueOf(this + "_" + this + "_TIE");
        }
        boolean firstWins = Math.floorMod(ordinal() - other.ordinal(), 3) == 1;
        int points = Math.min(Math.max(firstWins ? streak : -streak, 0) + 1, 3);
        streak = firstWins ? points : -points;
        (firstWins ? second : first).decrementScore();
        (firstWins ? first : second).incrementScoreBy(points);
        return Result.ofWin(firstWins, firstWins ? this : other, points);
    }
}
