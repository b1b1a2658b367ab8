package jokenpo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.guisso.jankenpon.AbstractPlayer;
import io.github.guisso.jankenpon.Move;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;

/** Speaks the bot protocol for the JanKenPon player in the jar named by its argument. */
public final class Bridge {
    private final AbstractPlayer player;
    private final Random random = new Random();
    private Move opponentPrevious = Move.NONE;
    private boolean scoresStreaks;
    private int score;
    private int streak;

    private Bridge(AbstractPlayer player) {
        this.player = player;
    }

    public static void main(String[] arguments) {
        // Reserve standard input and output for the protocol. What the player prints goes to
        // standard error, which is the bot's log.
        BufferedReader fromHost = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream toHost = new PrintStream(System.out, true, UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(System.err);

        int status = 0;
        try {
            new Bridge(PlayerLoader.load(new File(arguments[0]))).converse(fromHost, toHost);
        } catch (Throwable error) {
            error.printStackTrace();
            // Print the cause last, because the forfeit message quotes the log's last line.
            System.err.println(Objects.requireNonNullElse(error.getCause(), error));
            status = 1;
        }
        // A thread that the player started must not keep the process alive.
        Runtime.getRuntime().halt(status);
    }

    private void converse(BufferedReader fromHost, PrintStream toHost) throws IOException {
        for (String line; (line = fromHost.readLine()) != null && !line.equals("quit"); ) {
            String[] words = line.split(" ");
            switch (words[0]) {
                case "rps" -> toHost.println("ready ".concat(name()));
                case "match" -> configure(words);
                case "move" -> toHost.println(nextMove().name());
                case "result" -> observe(parse(words[1]), parse(words[2]));
                default -> { }
            }
        }
    }

    private String name() {
        return Objects.toString(player.getDeveloperName(), "").replace('\n', ' ');
    }

    private void configure(String[] settings) {
        for (String setting : settings) {
            scoresStreaks |= setting.equals("scoring=streak");
            if (setting.startsWith("seed=")) {
                random.setSeed(Long.parseLong(setting.substring("seed=".length())));
            }
        }
    }

    private Move nextMove() {
        player.setTotalScore(score);
        Move move = player.makeMyMove(opponentPrevious);
        if (move != null && move != Move.NONE) {
            return move;
        }
        Move drawn = Move.values()[1 + random.nextInt(3)];
        System.err.printf("makeMyMove: %s -> random: %s%n", move, drawn);
        return drawn;
    }

    private void observe(Move own, Move opponent) {
        opponentPrevious = opponent;
        boolean won = Math.floorMod(own.ordinal() - opponent.ordinal(), 3) == 1;
        streak = won ? streak + 1 : 0;
        if (won) {
            score += scoresStreaks ? Math.min(streak, 3) : 1;
        } else if (scoresStreaks && own != opponent) {
            score--;
        }
    }

    private static Move parse(String word) {
        return Move.valueOf(word.toUpperCase(Locale.ROOT));
    }
}
