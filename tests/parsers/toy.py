"""A parser that hangs every word on the first, and misbehaves when a word of the text tells it to."""

import os
import signal
import sys
import time

SPOILT = []


def parse(text):
    with open("given.log", "a", encoding="utf-8") as log:
        print(text, file=log)
    words = text.split()
    if "EXIT" in words:
        print("cannot go on", file=sys.stderr)
        os._exit(7)
    if "QUIT" in words:
        sys.exit(0)
    if "SEGFAULT" in words:
        os.kill(os.getpid(), signal.SIGSEGV)
    if "RAISE" in words:
        raise ValueError("too hard")
    if "SPOIL" in words:
        SPOILT.append(text)
    if "RUIN" in words:
        open("ruined", "w").close()
    if SPOILT or os.path.exists("ruined"):
        raise RuntimeError("the device is lost")
    if "FORK" in words and not os.fork():
        time.sleep(0.01)
    if "ONCE" in words and not os.path.exists("once"):
        open("once", "w").close()
        os.kill(os.getpid(), signal.SIGKILL)
    if "DAEMON" in words and not os.fork():
        os.setsid()
        time.sleep(600)
    if "HANG" in words:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        print("thinking", file=sys.stderr)
        while True:
            time.sleep(1)
    if "WAIT" in words:
        while not os.path.exists("go"):
            time.sleep(0.02)
    if "RETRAIN" in words:
        with open("model.txt", "w") as model:
            model.write("new")
    if "FLOOD" in words:
        sys.stderr.write("noise\n" * 500_000)
    if "BABBLE" in words:
        print("loading… done")
    if "JUNK" in words:
        return "no idea\n"
    if "SKIP" in words:
        return ""
    if "OTHER" in words:
        return conllu(["Something", "else"])
    if "BROKEN" in words:
        return f"# text = {text}\n" + conllu(words).replace("\t", " ", 3)
    if "TREES" in os.environ:
        return "(())\n" if "REJECT" in words else tree(words)
    if "REJECT" in words:
        return "# readings = 0\n" + conllu(words)
    pieces = [piece.split() for piece in text.replace(". ", ".\n").splitlines()]
    return "".join(f"# text = {text}\n" * ("ECHO" in words) + conllu(piece) for piece in pieces)


def conllu(words):
    label = "dep"
    if os.path.exists("model.txt"):
        with open("model.txt") as model:
            label = model.read()
    rows = [f"{n}\t{word}\t_\tX\t_\t_\t{min(n - 1, 1)}\t{label}\t_\t_\n" for n, word in enumerate(words, 1)]
    return "".join(rows) + "\n"


def tree(words):
    leaves = [f"(X {word.replace('(', '-LRB-').replace(')', '-RRB-')})" for word in words]
    return "(ROOT" + os.environ["TREES"] + "(S " + os.environ["TREES"].join(leaves) + "))\n"


if __name__ == "__main__":
    lines = map(str.strip, sys.stdin)
    if "--reverse" in sys.argv:  # reads everything, and prints nothing until it has parsed everything
        sys.stdout.write("".join(reversed([parse(line) for line in lines])))
    for line in lines:
        sys.stdout.write(parse(line))
