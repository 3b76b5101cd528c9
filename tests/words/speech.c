/* Filling in arguments, and joining sentences and lists. */
#include "support/support.h"
#include "words/places.h"

TEST(a_language_orders_the_arguments_and_chooses_the_joints)
{
    uttt_language *language = uttt_language_new("zh");
    struct sink sink;
    char text[200];

    uttt_language_set_text(language, "next.needs-one", "{needed}\u3001{player}{ {}\u3002");
    uttt_language_set_text(language, "illegal.game-over", "{}");
    uttt_language_set_text(language, "joint.sentences", "{before}{after}");
    uttt_language_set_text(language, "joint.comma", "{before}+{after}");
    uttt_language_set_text(language, "joint.or", "{before}|{after}");
    uttt_language_set_text(language, "board.nw", "1");
    uttt_language_set_text(language, "board.n", "2");
    uttt_language_set_text(language, "board.c", "5");
    sink_open(&sink, text, sizeof text);

    struct speech speech = speech_into(&sink, language);
    SAY(&speech, MESSAGE_NEXT_NEEDS_ONE, with_player(SIDE_O), with_boards("needed", 0023));
    SAY(&speech, MESSAGE_ILLEGAL_GAME_OVER);
    uttt__sink_close(&sink);
    ck_assert_str_eq(text, "1+2|5\u3001O{ {}\u3002{}");
    uttt_language_free(language);
}
END_TEST

TEST(an_argument_is_not_searched_for_arguments_and_a_forgotten_one_shows)
{
    struct sink sink;
    char text[200];

    sink_open(&sink, text, sizeof text);
    struct speech speech = speech_into(&sink, NULL);
    SAY(&speech, MESSAGE_STATUS_MOST_BOARDS, with_text("player", "{won}"),
        with_number("won", UINT64_MAX));
    uttt__sink_close(&sink);
    ck_assert_str_eq(text, "{won} wins with more boards, 18446744073709551615 to {lost}.");
}
END_TEST
