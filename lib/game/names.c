/* The library's fixed names: of its version, its errors and its rule sets. */
#include "game/handle.h"
#include "base/unicode.h"

#define QUOTE(number) #number
#define DOTTED(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *uttt_version(void)
{
    return DOTTED(UTTT_VERSION_MAJOR, UTTT_VERSION_MINOR, UTTT_VERSION_PATCH);
}

int uttt_version_number(void)
{
    return UTTT_VERSION_NUMBER;
}

static const struct {
    const char *name;
    const char *sentence;
} errors[] = {
    [UTTT_OK] = {"ok", "Nothing went wrong."},
    [-UTTT_ERROR_ARGUMENT] =
        {"argument", "An argument is missing or out of range, or a struct lacks its size."},
    [-UTTT_ERROR_MEMORY] = {"memory", "There is not enough memory."},
    [-UTTT_ERROR_OFF_BOARD] = {"off-board", "That square is not on the board."},
    [-UTTT_ERROR_GAME_OVER] = {"game-over", "The game is over."},
    [-UTTT_ERROR_OCCUPIED] = {"occupied", "That cell is already taken."},
    [-UTTT_ERROR_WRONG_BOARD] = {"wrong-board",
                                 "The move must be in the board that the last mark points to."},
    [-UTTT_ERROR_CLOSED_BOARD] = {"closed-board", "That board is closed."},
    [-UTTT_ERROR_NO_MOVES] = {"no-moves", "No move has been played yet."},
    [-UTTT_ERROR_SYNTAX] = {"syntax", "The text is malformed or ambiguous."},
    [-UTTT_ERROR_POSITION] = {"position", "The position contradicts itself."},
    [-UTTT_ERROR_VERSION] = {"version", "The text needs a later version of libuttt."},
    [-UTTT_ERROR_TOO_LARGE] = {"too-large", "The record is over the limit of 1 MiB."},
    [-UTTT_ERROR_FORMAT] = {"format", "That format cannot hold this game's rules, start or moves."},
    [-UTTT_ERROR_ENCODING] = {"encoding", "The text is not valid Unicode."},
    [-UTTT_ERROR_TAG_NAME] =
        {"tag-name", "A tag's name is 1 to 64 bytes of letters, digits, hyphens and underscores."},
    [-UTTT_ERROR_RESERVED_TAG] = {"reserved-tag", "Format, Rules, First, Position and Result come "
                                                  "from the game, and cannot be set as tags."},
    [-UTTT_ERROR_RESULT] = {"result", "The game has ended with another result."},
    [-UTTT_ERROR_CHECKSUM] = {"checksum", "The code is mistyped or cut short."},
    [-UTTT_ERROR_IO] = {"io", "The file could not be read or written."},
    [-UTTT_ERROR_STOPPED] = {"stopped", "The call was stopped before it had finished."},
    [-UTTT_ERROR_NOT_FOUND] = {"not-found", "Nothing fits the request."},
};

static bool is_error(int error)
{
    return error <= 0 && error > -(int)(sizeof errors / sizeof *errors);
}

const char *uttt_strerror(int error)
{
    return is_error(error) ? errors[-error].sentence : "That number is not an error of libuttt.";
}

const char *uttt_error_name(int error)
{
    return is_error(error) ? errors[-error].name : NULL;
}

const char *uttt_rules_name(uttt_rules rules)
{
    return is_rules(rules) ? traits_of(rules)->name : NULL;
}

uttt_rules uttt_rules_from_name(const char *name)
{
    for (int rules = 0; name && rules < RULES_COUNT; rules++)
        if (uttt__same_word(name, traits_of(rules)->name))
            return (uttt_rules)rules;
    return UTTT_RULES_INVALID;
}
