#include "words/places.h"

const message_ref uttt__board_words[UTTT_BOARDS] = {
    MESSAGE_BOARD_NW, MESSAGE_BOARD_N,  MESSAGE_BOARD_NE, MESSAGE_BOARD_W,  MESSAGE_BOARD_C,
    MESSAGE_BOARD_E,  MESSAGE_BOARD_SW, MESSAGE_BOARD_S,  MESSAGE_BOARD_SE,
};

const message_ref uttt__cell_words[UTTT_BOARDS] = {
    MESSAGE_CELL_NW, MESSAGE_CELL_N,  MESSAGE_CELL_NE, MESSAGE_CELL_W,  MESSAGE_CELL_C,
    MESSAGE_CELL_E,  MESSAGE_CELL_SW, MESSAGE_CELL_S,  MESSAGE_CELL_SE,
};

const message_ref uttt__place_words[UTTT_BOARDS] = {
    MESSAGE_PLACE_NW, MESSAGE_PLACE_N,  MESSAGE_PLACE_NE, MESSAGE_PLACE_W,  MESSAGE_PLACE_C,
    MESSAGE_PLACE_E,  MESSAGE_PLACE_SW, MESSAGE_PLACE_S,  MESSAGE_PLACE_SE,
};

const char *uttt_place_words(int place)
{
    static const char *const words[] = {"top left",    "top",    "top right",
                                        "middle left", "centre", "middle right",
                                        "bottom left", "bottom", "bottom right"};

    return is_place(place) ? words[place] : NULL;
}
