package jokenpo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.guisso.jankenpon.AbstractPlayer;
import io.github.guisso.jankenpon.Move;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;

/** Speaks the bot protocol for one JanKenPon player, through any number of matches. */
final class PlayerSession {
    private final AbstractPlayer player;
    private final Random random = new Random();
    private Move opponentPrevious = Move.NONE;
    private boolean scoresStreaks;
    private boolean mayAnswerNone;
    private int streak;
    private int totalScore; // Of all the matches, as in JanKenPonManager

    PlayerSession(AbstractPlayer player) {
        this.player = player;
    }

    void converse(InputStream input, OutputStream output) throws IOException {
        BufferedReader fromHost = new BufferedReader(new InputStreamReader(input, UTF_8));
        PrintStream toHost = new PrintStream(output, true, UTF_8);
        for (String line; (line = fromHost.readLine()) != null && !line.equals("quit"); ) {
            String[] words = line.split(" ");
            switch (words[0]) {
                case "rps" -> toHost.println("ready " + name());
                case "match" -> startMatch(Arrays.asList(words));
                case "move" -> toHost.println(nextMove().name().toLowerCase(Locale.ROOT));
                case "result" -> observe(parse(words[1]), parse(words[2]));
                default -> { }
            }
        }
    }

    private String name() {
        return Objects.toString(player.getDeveloperName(), "").replace('\n', ' ');
    }

    private void startMatch(List<String> settings) {
        opponentPrevious = Move.NONE;
        streak = 0;
        scoresStreaks = settings.contains("scoring=streak");
        mayAnswerNone = settings.contains("none=void");
        for (String setting : settings) {
            if (setting.startsWith("seed=")) {
                random.setSeed(Long.parseLong(setting.substring("seed=".length())));
            }
        }
    }

    private Move nextMove() {
        if (player.getTotaScore() != totalScore) {
            player.setTotalScore(totalScore);
        }
        Move move = player.makeMyMove(opponentPrevious);
        if (move != null && move != Move.NONE) {
            return move;
        }
        if (mayAnswerNone) {
            return Move.NONE;
        }
        Move drawn = Move.values()[1 + random.nextInt(3)];
        System.err.println("makeMyMove: " + move + " -> random: " + drawn);
        return drawn;
    }

    /** Makes the calls that JanKenPonManager makes, since a player may override them to listen. */
    private void observe(Move own, Move opponent) {
        opponentPrevious = opponent;
        if (own == Move.NONE || opponent == Move.NONE) {
            return;
        }
        boolean won = Math.floorMod(own.ordinal() - opponent.ordinal(), 3) == 1;
        streak = won ? streak + 1 : 0;
        if (won) {
            int points = scoresStreaks ? Math.min(streak, 3) : 1;
            totalScore += points;
            player.incrementScoreBy(points);
        } else if (scoresStreaks && own != opponent) {
            totalScore--;
            player.decrementScore();
        }
    }

    private static Move parse(String word) {
        return Move.valueOf(word.toUpperCase(Locale.ROOT));
    }
}
