"""Answers without reading."""

print("ready Blurts")
while True:
    print("paper\n" * 100, end="")
