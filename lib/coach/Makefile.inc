## Sources and tests of lib/coach.
