"""Write the words of the app or of the command as JSON: own_words.py PO_FOLDER [FILE]."""

import json
import sys
from pathlib import Path

from catalogue import CatalogueError, read_languages

if __name__ == "__main__":
    try:
        text = json.dumps(read_languages(Path(sys.argv[1])))
    except CatalogueError as error:
        sys.exit(str(error))
    if len(sys.argv) > 2:
        output = Path(sys.argv[2])
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(text, encoding="ascii")
    else:
        print(text)
