package jokenpo.backport;

/** Stands in for Java 21's, which the compiler throws from every switch that has all its cases. */
public final class MatchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MatchException(String message, Throwable cause) {
        super(message, cause);
    }
}
