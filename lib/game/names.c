/* The library's fixed names: of its version, its errors and its rule sets. */
#include "base/unicode.h"
#include "game/sentences.h"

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
    enum message sentence;
} errors[] = {
    [UTTT_OK] = {"ok", MESSAGE_ERROR_OK},
    [-UTTT_ERROR_ARGUMENT] = {"argument", MESSAGE_ERROR_ARGUMENT},
    [-UTTT_ERROR_MEMORY] = {"memory", MESSAGE_ERROR_MEMORY},
    [-UTTT_ERROR_OFF_BOARD] = {"off-board", MESSAGE_ERROR_OFF_BOARD},
    [-UTTT_ERROR_GAME_OVER] = {"game-over", MESSAGE_ERROR_GAME_OVER},
    [-UTTT_ERROR_OCCUPIED] = {"occupied", MESSAGE_ERROR_OCCUPIED},
    [-UTTT_ERROR_WRONG_BOARD] = {"wrong-board", MESSAGE_ERROR_WRONG_BOARD},
    [-UTTT_ERROR_CLOSED_BOARD] = {"closed-board", MESSAGE_ERROR_CLOSED_BOARD},
    [-UTTT_ERROR_NO_MOVES] = {"no-moves", MESSAGE_ERROR_NO_MOVES},
    [-UTTT_ERROR_SYNTAX] = {"syntax", MESSAGE_ERROR_SYNTAX},
    [-UTTT_ERROR_POSITION] = {"position", MESSAGE_ERROR_POSITION},
    [-UTTT_ERROR_VERSION] = {"version", MESSAGE_ERROR_VERSION},
    [-UTTT_ERROR_TOO_LARGE] = {"too-large", MESSAGE_ERROR_TOO_LARGE},
    [-UTTT_ERROR_FORMAT] = {"format", MESSAGE_ERROR_FORMAT},
    [-UTTT_ERROR_ENCODING] = {"encoding", MESSAGE_ERROR_ENCODING},
    [-UTTT_ERROR_TAG_NAME] = {"tag-name", MESSAGE_ERROR_TAG_NAME},
    [-UTTT_ERROR_RESERVED_TAG] = {"reserved-tag", MESSAGE_ERROR_RESERVED_TAG},
    [-UTTT_ERROR_RESULT] = {"result", MESSAGE_ERROR_RESULT},
    [-UTTT_ERROR_CHECKSUM] = {"checksum", MESSAGE_ERROR_CHECKSUM},
    [-UTTT_ERROR_IO] = {"io", MESSAGE_ERROR_IO},
    [-UTTT_ERROR_STOPPED] = {"stopped", MESSAGE_ERROR_STOPPED},
    [-UTTT_ERROR_NOT_FOUND] = {"not-found", MESSAGE_ERROR_NOT_FOUND},
};

static bool is_error(int error)
{
    return error <= 0 && error > -(int)(sizeof errors / sizeof *errors);
}

enum message uttt__error_message(int error)
{
    return is_error(error) ? errors[-error].sentence : MESSAGE_ERROR_UNKNOWN;
}

const char *uttt_strerror(int error)
{
    return uttt__message_text(NULL, uttt__error_message(error));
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
