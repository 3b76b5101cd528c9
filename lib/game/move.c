/* The ways to name a square. */
#include "game/handle.h"

#define PLACE_NAMES(prefix)                                                                \
    prefix "NW", prefix "N", prefix "NE", prefix "W", prefix "C", prefix "E", prefix "SW", \
        prefix "S", prefix "SE"

const char *uttt_move_name(uttt_move move)
{
    static const char names[UTTT_BOARDS][9][sizeof "NW/NW"] = {
        {PLACE_NAMES("NW/")}, {PLACE_NAMES("N/")}, {PLACE_NAMES("NE/")},
        {PLACE_NAMES("W/")},  {PLACE_NAMES("C/")}, {PLACE_NAMES("E/")},
        {PLACE_NAMES("SW/")}, {PLACE_NAMES("S/")}, {PLACE_NAMES("SE/")},
    };

    return is_square(move) ? names[move_board(move)][move_cell(move)] : NULL;
}

const char *uttt_place_name(int place)
{
    static const char *const names[] = {PLACE_NAMES("")};

    return is_place(place) ? names[place] : NULL;
}
