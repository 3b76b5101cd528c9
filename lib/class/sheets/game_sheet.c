/* A game on paper: the players, the numbered board, the moves, and then the comments. */
#include "class/sheets/sheets.h"

enum {
    BOARD_SIDE = 1450,
    OUTCOME_HEIGHT = 135,
    MOVES_TOP = PLAYERS_HEIGHT + BOARD_SIDE + OUTCOME_HEIGHT,
    MOVE_COLUMNS = 8, /* even, so that each column is one player's */
    MOVE_HEIGHT = 48,
    MOVE_SIZE = 31,
    COMMENT_INDENT = 250,
    COMMENT_GAP = 14,
};

static int mover(const uttt_game *game, int index)
{
    return (game->start.turn + index) % 2;
}

static void draw_move(const struct page *page, struct point at, int width, int index)
{
    const uttt_game *game = page->options->game;
    const struct palette *palette = page->palette;
    int side = mover(game, index);

    uttt__svg_number(page->sink, anchored(bold(palette->ink, MOVE_SIZE), ANCHOR_END),
                     shifted(at, 36, 0), 36, index + 1);
    uttt__svg_mark(page->sink, stroke(palette->shades[side].strong, 4), shifted(at, 58, -11), 9,
                   side);
    uttt__svg_text(page->sink, regular(palette->ink, MOVE_SIZE), shifted(at, 79, 0), width - 79,
                   uttt_move_name(game->plies[index].move));
}

static void draw_game(const struct page *page)
{
    const uttt_game *game = page->options->game;
    struct box board = below(page->body, PLAYERS_HEIGHT);
    int column = page->body.width / MOVE_COLUMNS;

    uttt__page_players(page, game);
    board.height = BOARD_SIDE;
    uttt__page_board(
        page, square_in(board), game,
        (uttt_svg_options){.flags = UTTT_DRAW_LABELS | (game->ply_count ? UTTT_DRAW_NUMBERS : 0)});
    uttt__svg_text(page->sink, anchored(bold(page->palette->ink, HEADING_SIZE), ANCHOR_MIDDLE),
                   (struct point){board.x + board.width / 2, board.y + BOARD_SIDE + 80},
                   board.width, uttt__draft_outcome(page->draft, page->options->language, game));
    for (int i = 0; i < game->ply_count; i++) {
        struct point at = {page->body.x + column * (i % MOVE_COLUMNS),
                           page->body.y + MOVES_TOP + MOVE_HEIGHT * (i / MOVE_COLUMNS + 1)};
        draw_move(page, at, column, i);
    }
}

/* Comments flow from page to page. Only the lines on the page being drawn reach its sink. */
struct flow {
    struct page page;  /* with the sink and the number of the line being set */
    struct sink *sink; /* of the page being drawn */
    int wanted;        /* its number */
    int depth;         /* of the last baseline, below the top of the body */
    struct sink nowhere;
};

static struct point next_line(struct flow *flow, int height)
{
    flow->depth += height;
    if (flow->depth > flow->page.body.height) {
        flow->page.number++;
        flow->depth = height;
    }
    flow->page.sink = flow->page.number == flow->wanted ? flow->sink : &flow->nowhere;
    return (struct point){flow->page.body.x, flow->page.body.y + flow->depth};
}

static void flow_comment(struct flow *flow, int ply, const char *text)
{
    const struct page *page = &flow->page;
    struct font font = uttt__font_for_paragraph(regular(page->palette->ink, SMALL_SIZE), text);
    struct point at = next_line(flow, COMMENT_GAP + line_height(font));

    if (ply > 0)
        draw_move(page, at, COMMENT_INDENT, ply - 1);
    else
        uttt__svg_text(page->sink, bold(font.colour, MOVE_SIZE), at, COMMENT_INDENT,
                       page_words(page, MESSAGE_PAGE_GAME_START));
    for (;;) {
        text = uttt__svg_words(page->sink, font, shifted(at, COMMENT_INDENT, 0),
                               page->body.width - COMMENT_INDENT, text);
        if (!*text)
            break;
        at = next_line(flow, line_height(font));
    }
}

/* Draws the comments that fall on page `wanted`, and returns the number of pages. */
static int flow_comments(const struct page *page, int wanted)
{
    const uttt_game *game = page->options->game;
    int rows = (game->ply_count + MOVE_COLUMNS - 1) / MOVE_COLUMNS;
    struct flow flow = {*page, page->sink, wanted, MOVES_TOP + rows * MOVE_HEIGHT + 40, {0}};
    const char *comment;

    flow.page.number = 0;
    for (int ply = 0; ply <= game->ply_count; ply++)
        for (int i = 0; (comment = uttt_game_comment(game, ply, i)); i++)
            if (!uttt__comment_is_for_programs(comment))
                flow_comment(&flow, ply, comment);
    return flow.page.number + 1;
}

int uttt__game_sheet_pages(const struct page *page)
{
    return flow_comments(page, -1);
}

static struct heading tag_or(const struct page *page, const char *tag, message_ref usual)
{
    const char *text = uttt_game_tag(page->options->game, tag);

    return text && *text ? (struct heading){text, true} : own_heading(page, usual);
}

void uttt__draw_game_sheet(const struct page *page)
{
    const uttt_game *game = page->options->game;
    message_ref rules = words_for_rules(game->now.rules)->title;
    message_ref guide = game->ply_count ? MESSAGE_PAGE_GAME_GUIDE : MESSAGE_PAGE_GAME_POSITION;

    uttt__page_begin_with(page, page_title(page, tag_or(page, "Event", MESSAGE_PAGE_GAME_NAME)),
                          tag_or(page, "Date", page->number ? MESSAGE_PAGE_GAME_COMMENTS : guide));
    if (page->number == 0)
        draw_game(page);
    flow_comments(page, page->number);
    uttt__page_end(page,
                   PAGE_DRAFT(page, MESSAGE_PAGE_GAME_FOOTNOTE, with_message("rules", rules)));
}
