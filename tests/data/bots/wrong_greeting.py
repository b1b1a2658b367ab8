"""Greets in its own way."""

print("Welcome to my bot!")
input()
