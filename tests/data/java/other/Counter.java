package other;

/** Shares its simple name with a player, and is no bot. */
class Counter {}
