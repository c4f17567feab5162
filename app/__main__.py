"""`python -m parseprobe`."""

from parseprobe.cli import main

if __name__ == "__main__":
    main()
