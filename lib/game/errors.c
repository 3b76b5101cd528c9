/* The name and the general sentence of each error. */
#include "game/sentences.h"

static const struct {
    const char *name;
    message_ref sentence;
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
    [-UTTT_ERROR_TOO_MANY_PLAYERS] = {"too-many-players", MESSAGE_ERROR_TOO_MANY_PLAYERS},
    [-UTTT_ERROR_NEEDS_RESULTS] = {"needs-results", MESSAGE_SWISS_NEEDS_RESULTS},
    [-UTTT_ERROR_NO_PAIRING] = {"no-pairing", MESSAGE_SWISS_NO_ROUND},
    [-UTTT_ERROR_HAS_RESULTS] = {"has-results", MESSAGE_SWISS_HAS_RESULTS},
    [-UTTT_ERROR_OUT_OF_TURN] = {"out-of-turn", MESSAGE_ERROR_OUT_OF_TURN},
    [-UTTT_ERROR_PAUSED] = {"paused", MESSAGE_ERROR_PAUSED},
    [-UTTT_ERROR_NO_OFFER] = {"no-offer", MESSAGE_ERROR_NO_OFFER},
    [-UTTT_ERROR_HAS_PLAYED] = {"has-played", MESSAGE_SWISS_HAS_PLAYED},
};

static bool is_error(int error)
{
    return error <= 0 && error > -(int)(sizeof errors / sizeof *errors);
}

message_ref uttt__error_message(int error)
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
