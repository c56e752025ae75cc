"""`python -m cardwidgets` is the `cardwidgets` command."""

from cardwidgets.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
