package io.github.guisso.jankenpon;

import java.util.Locale;
import javax.swing.Icon;

/** What {@link Move#versus} returns. Keep this order: players may depend on the ordinals. */
public enum Result {
    NONE,
    P1_SCISSORS_CUT_PAPER_ONCE,
    P1_SCISSORS_CUT_PAPER_TWICE,
    P1_SCISSORS_CUT_PAPER_THREE_OR_MORE_TIMES,
    P1_ROCK_CRUSHES_SCISSORS_ONCE,
    P1_ROCK_CRUSHES_SCISSORS_TWICE,
    P1_ROCK_CRUSHES_SCISSORS_THREE_OR_MORE_TIMES,
    P1_PAPER_WRAPS_ROCK_ONCE,
    P1_PAPER_WRAPS_ROCK_TWICE,
    P1_PAPER_WRAPS_ROCK_THREE_OR_MORE_TIMES,
    P2_SCISSORS_CUT_PAPER_ONCE,
    P2_SCISSORS_CUT_PAPER_TWICE,
    P2_SCISSORS_CUT_PAPER_THREE_OR_MORE_TIMES,
    P2_ROCK_CRUSHES_SCISSORS_ONCE,
    P2_ROCK_CRUSHES_SCISSORS_TWICE,
    P2_ROCK_CRUSHES_SCISSORS_THREE_OR_MORE_TIMES,
    P2_PAPER_WRAPS_ROCK_ONCE,
    P2_PAPER_WRAPS_ROCK_TWICE,
    P2_PAPER_WRAPS_ROCK_THREE_OR_MORE_TIMES,
    SCISSORS_SCISSORS_TIE,
    ROCK_ROCK_TIE,
    PAPER_PAPER_TIE;

    /** Where JanKenPon keeps the picture, which the bridge lacks. Null for NONE. */
    public final String IMAGE_PATH;

    /** Blank, or null for NONE. */
    public final Icon IMAGE;

    Result() {
        String picture = name().replaceFirst("_(ONCE|TWICE|THREE_OR_MORE_TIMES)", "");
        IMAGE_PATH = ordinal() == 0 ? null : "/" + picture.toLowerCase(Locale.ROOT) + ".svg";
        IMAGE = Util.loadImage(IMAGE_PATH, 32, 0);
    }

    static Result ofWin(boolean byFirst, Move winner, int points) {
        Result once = switch (winner) {
            case ROCK -> byFirst ? P1_ROCK_CRUSHES_SCISSORS_ONCE : P2_ROCK_CRUSHES_SCISSORS_ONCE;
            case PAPER -> byFirst ? P1_PAPER_WRAPS_ROCK_ONCE : P2_PAPER_WRAPS_ROCK_ONCE;
            default -> byFirst ? P1_SCISSORS_CUT_PAPER_ONCE : P2_SCISSORS_CUT_PAPER_ONCE;
        };
        return values()[once.ordinal() + points - 1];
    }
}
