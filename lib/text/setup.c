#include "text/setup.h"

#include "rules/diagram.h"

/* By the state that is given, then by the one that the cells show. */
static const message_ref wrong_states[4][4] = {
    [UTTT_BOARD_UNDECIDED] = {[UTTT_BOARD_X] = MESSAGE_READING_BOARD_UNDECIDED_BUT_WON,
                              [UTTT_BOARD_O] = MESSAGE_READING_BOARD_UNDECIDED_BUT_WON,
                              [UTTT_BOARD_TIED] = MESSAGE_READING_BOARD_UNDECIDED_BUT_TIED},
    [UTTT_BOARD_X] = {[UTTT_BOARD_UNDECIDED] = MESSAGE_READING_BOARD_WON_BUT_UNDECIDED,
                      [UTTT_BOARD_O] = MESSAGE_READING_BOARD_WON_BUT_LOST,
                      [UTTT_BOARD_TIED] = MESSAGE_READING_BOARD_WON_BUT_TIED},
    [UTTT_BOARD_O] = {[UTTT_BOARD_UNDECIDED] = MESSAGE_READING_BOARD_WON_BUT_UNDECIDED,
                      [UTTT_BOARD_X] = MESSAGE_READING_BOARD_WON_BUT_LOST,
                      [UTTT_BOARD_TIED] = MESSAGE_READING_BOARD_WON_BUT_TIED},
    [UTTT_BOARD_TIED] = {[UTTT_BOARD_UNDECIDED] = MESSAGE_READING_BOARD_TIED_BUT_UNDECIDED,
                         [UTTT_BOARD_X] = MESSAGE_READING_BOARD_TIED_BUT_WON,
                         [UTTT_BOARD_O] = MESSAGE_READING_BOARD_TIED_BUT_WON},
};

static int check_counts(struct parser *parser, const struct setup *setup)
{
    int counts[] = {uttt__position_count_marks(&setup->position, SIDE_X),
                    uttt__position_count_marks(&setup->position, SIDE_O)};
    int mover = setup->position.turn;
    int behind = position_marks_behind(&setup->position);

    if (position_counts_fit(&setup->position))
        return UTTT_OK;
    if (behind == -1)
        return REFUSE(parser, UTTT_ERROR_POSITION, setup->turn_spot,
                      MESSAGE_READING_POSITION_WRONG_TURN, with_count("x", counts[SIDE_X]),
                      with_count("o", counts[SIDE_O]), with_player(!mover));
    return REFUSE(parser, UTTT_ERROR_POSITION, setup->spot, MESSAGE_READING_POSITION_UNEVEN,
                  with_count("x", counts[SIDE_X]), with_count("o", counts[SIDE_O]));
}

static int settle_given_board(struct parser *parser, const struct setup *setup,
                              struct position *position, int board)
{
    bool stays_open = traits_of(position->rules)->won_boards_stay_open;
    uttt_board_state shown = position_shown_state(position, board);
    uttt_board_state state = setup->has_states ? setup->states[board] : shown;

    if (shown == UTTT_BOARD_INVALID && !stays_open)
        return REFUSE(parser, UTTT_ERROR_POSITION, setup->spot, MESSAGE_READING_BOARD_TWO_LINES,
                      with_board(board));
    if (shown == UTTT_BOARD_INVALID && state != UTTT_BOARD_X && state != UTTT_BOARD_O)
        return REFUSE(parser, UTTT_ERROR_POSITION, setup->states_spot,
                      MESSAGE_READING_BOARD_NO_OWNER, with_board(board));
    if (shown != UTTT_BOARD_INVALID && shown != state)
        return REFUSE(parser, UTTT_ERROR_POSITION, setup->states_spot, wrong_states[state][shown],
                      with_board(board), with_player(state == UTTT_BOARD_O),
                      with_side("owner", shown == UTTT_BOARD_O));

    position_set_state(position, board, state);
    return UTTT_OK;
}

int uttt__setup_start(struct parser *parser, const struct setup *setup)
{
    struct position position = setup->position;
    int error = check_counts(parser, setup);

    for (int board = 0; board < UTTT_BOARDS && !error; board++)
        error = settle_given_board(parser, setup, &position, board);
    if (error)
        return error;
    if (!traits_of(position.rules)->ties_count_for_both && position_has_two_winners(&position))
        return REFUSE(parser, UTTT_ERROR_POSITION, setup->spot,
                      MESSAGE_READING_POSITION_TWO_WINNERS);

    position.result = (uint8_t)uttt__position_judge(&position);
    if (position.target != UTTT_ANY_BOARD)
        position_aim(&position, position.target);
    parser->game.now = parser->game.start = position;
    return UTTT_OK;
}
