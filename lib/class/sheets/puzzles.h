/* A puzzle on a page. */
#ifndef UTTT_CLASS_PUZZLES_H
#define UTTT_CLASS_PUZZLES_H

#include "draw/page.h"

/* The question or the answer, until the page's next draft. */
const char *uttt__puzzle_words(const struct page *page, const uttt_puzzle *puzzle, bool is_answer);

/* The position. With the answer, that has a star, and the rest of a winning line has numbers. */
void uttt__puzzle_board(const struct page *page, struct box area, const uttt_puzzle *puzzle,
                        bool with_answer);

#endif
