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

/*
 * In the order of uttt_rules. It is in the header, so that code which is compiled for one rule set
 * folds its traits away.
 */
static const struct traits rules_traits[] = {
    /* clang-format off */
    /* name          open   ties   first  most */
    {"standard",    false, false, false, false},
    {"most-boards", false, false, false, true},
    {"open-boards", true,  false, false, false},
    {"shared-ties", false, true,  false, false},
    {"first-board", false, false, true,  false},
    /* clang-format on */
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

/* The same as traits_of(rules)->trait, for inner loops: it folds to one comparison with `rules`. */
#define HAS_TRAIT(rules, trait)                                                          \
    (IS_WITH(rules, 0, trait) || IS_WITH(rules, 1, trait) || IS_WITH(rules, 2, trait) || \
     IS_WITH(rules, 3, trait) || IS_WITH(rules, 4, trait))
#define IS_WITH(rules, set, trait) (rules_traits[set].trait && (rules) == (set))

_Static_assert(RULES_COUNT == 5, "HAS_TRAIT looks at each rule set");

#endif
