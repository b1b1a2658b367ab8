package io.github.guisso.jankenpon;

/** Players depend on this order. */
public enum Move { NONE, ROCK, PAPER, SCISSORS }
