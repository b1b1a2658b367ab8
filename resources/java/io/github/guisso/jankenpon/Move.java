package io.github.guisso.jankenpon;

/** Keep this order: existing players depend on the ordinals. */
public enum Move { NONE, ROCK, PAPER, SCISSORS }
