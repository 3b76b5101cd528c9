## Sources and tests of lib/draw.
