/* How each rule set differs from the standard one. Other code asks here, and never names a set. */
#ifndef UTTT_RULES_TRAITS_H
#define UTTT_RULES_TRAITS_H

#include <stdbool.h>

#include <uttt/core.h>

struct traits {
    const char *name;
    bool won_boards_stay_open; /* only a full board is closed, and its first line owns it */
    bool ties_count_for_both;  /* a tied board is part of either side's line */
    bool first_board_wins;
    bool most_boards_win; /* if all are decided and nobody has a line */
};

/* In the header, so that a kernel which is compiled for one rule set folds its traits away. */
static const struct traits rules_traits[] = {
    [UTTT_RULES_STANDARD] = {.name = "standard"},
    [UTTT_RULES_MOST_BOARDS] = {.name = "most-boards", .most_boards_win = true},
    [UTTT_RULES_OPEN_BOARDS] = {.name = "open-boards", .won_boards_stay_open = true},
    [UTTT_RULES_SHARED_TIES] = {.name = "shared-ties", .ties_count_for_both = true},
    [UTTT_RULES_FIRST_BOARD] = {.name = "first-board", .first_board_wins = true},
};

enum { RULES_COUNT = sizeof rules_traits / sizeof *rules_traits };

static inline bool is_rules(uttt_rules rules)
{
    return (int)rules >= 0 && (int)rules < RULES_COUNT;
}

static inline const struct traits *traits_of(int rules)
{
    return &rules_traits[rules];
}

#endif
