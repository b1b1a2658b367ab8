#!/usr/bin/env python3
"""Writes the game's sounds beside this file. Each is a few notes of one marimba-like voice."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050


class Note(NamedTuple):
    start: float  # In seconds, like the length.
    pitch: float  # In semitones from middle C.
    length: float
    loudness: float = 0.3
    slide: float = 0  # Change of pitch over the note, in semitones.


def run(pitches: list[int], step: float, last: float) -> list[Note]:
    """Notes that start `step` seconds apart. The final one lasts `last` seconds."""
    return [Note(index * step, pitch, last if index == len(pitches) - 1 else 2 * step)
            for index, pitch in enumerate(pitches)]


def flip(notes: list[Note]) -> list[Note]:
    """The flick of a card, and then the notes as its face comes into view."""
    flick = [Note(0, 14, 0.05, 0.1, slide=22), Note(0.045, 26, 0.04, 0.07, slide=10)]
    return flick + [note._replace(start=note.start + 0.11) for note in notes]


def read(in_a_row: int) -> list[Note]:
    """A right guess. Each one in a row climbs a note further up a minor chord, over more bass."""
    chord = [9, 12, 16, 21, 24, 28][:in_a_row + 1]
    rising = [note._replace(loudness=0.24) for note in run(chord, 0.05, 0.22 + 0.05 * in_a_row)]
    return flip(rising + [Note(0, -15, 0.3, 0.05 * in_a_row, slide=-3)])


SOUNDS = {
    # One knock for each pump of the fists.
    "throw": [Note(0.02, -3, 0.08, slide=-9), Note(0.16, -1, 0.08, slide=-9)],
    "lock": [Note(0, 19, 0.03, 0.2), Note(0.04, 12, 0.05, 0.2)],
    "win": run([12, 19], 0.07, 0.26),
    "loss": [Note(0, 3, 0.14), Note(0.09, -2, 0.26, slide=-1)],
    "tie": [Note(0, 7, 0.1, 0.22), Note(0.1, 7, 0.14, 0.22)],
    "streak": run([12, 16, 19, 24], 0.055, 0.27),
    "victory": run([7, 12, 16, 19, 16, 19, 24], 0.1, 0.6) + [Note(0.6, 12, 0.6, 0.15)],
    "defeat": run([7, 5, 3, 0], 0.16, 0.5),
    "miss": flip([Note(0, 4, 0.13, 0.2, slide=-7)]),
    "gotcha": flip(run([9, 12, 16, 21], 0.06, 0.15)
                   + [Note(0.42, pitch, 0.8, 0.17) for pitch in (-15, -3, 9, 16, 21)]),
    **{f"read{in_a_row}": read(in_a_row) for in_a_row in range(1, 6)},
}


def render(notes: list[Note]) -> list[float]:
    samples = [0.0] * (round(max(note.start + note.length for note in notes) * RATE) + 1)
    for note in notes:
        phase = 0.0
        for index in range(int(note.length * RATE)):
            age = index / (note.length * RATE)
            phase += 2 * math.pi * 261.63 * 2 ** ((note.pitch + note.slide * age) / 12) / RATE
            tone = math.sin(phase) + 0.3 * math.sin(4 * phase) * (1 - age) ** 6
            # The volume starts and ends at zero, or the speaker would click.
            envelope = min(1, index / (0.003 * RATE)) * (1 - age) ** 2.5
            samples[int(note.start * RATE) + index] += note.loudness * envelope * tone
    return samples


def main() -> None:
    for name, notes in SOUNDS.items():
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(32767 * s)) for s in render(notes)))


if __name__ == "__main__":
    main()
