"""A language twice as long as English, in which no plain lower-case letter is left."""

import re
import string

import uttt

_ACCENTED = str.maketrans(string.ascii_lowercase, "áßçðéſĝĥíĵķĺŋñóþøŕšţúůŵĸýž")


def translate(english):
    """Say each word twice, and mark both ends, so that a cut shows."""
    parts = re.split(r"(\{[a-z_]+\})", english)
    parts[::2] = [re.sub(r"\w+", r"\g<0> \g<0>", part).translate(_ACCENTED) for part in parts[::2]]
    return f"«{''.join(parts)}»"


def pseudo_language():
    texts = uttt.Language("en").texts
    own = {id: translate(text) for id, text in texts.items() if not id.startswith("joint.")}
    return uttt.Language("x-pseudo", {**own, "joint.or": "{before} óŕ óŕ {after}"})


def assert_translated(text, allowed=()):
    for name in allowed:
        text = re.sub(name, "", text)
    assert "«" in text
    assert text.count("«") == text.count("»"), text
    assert not re.search(r"[a-z…]", text), text
