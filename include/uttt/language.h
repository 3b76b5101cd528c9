/* The languages of the library's sentences. */
#ifndef UTTT_LANGUAGE_H
#define UTTT_LANGUAGE_H

#include <uttt/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The text of each message, in one language.
 *
 * A message is a whole sentence with a fixed id, such as "status.must-play", and with named
 * arguments in braces: "{player} must play in the {board} board." A message that a language lacks
 * is said in English.
 *
 * There is no global language, and the locale has no effect. A game, a puzzle or an options struct
 * carries one, and NULL stands for English. Many threads may use a language at once, as long as
 * none changes it.
 *
 * @see uttt_language_find uttt_language_new uttt_game_set_language
 * @since 1.1
 */
typedef struct uttt_language uttt_language;

/**
 * List the languages that are built in.
 *
 * They are numbered from 0 without gaps, and English is the first, so a menu can count up until it
 * gets NULL. The message "language.name" is each one's own name. The translations are a language
 * model's, and no native speaker has reviewed them.
 *
 * @return A static language, or NULL if `index` is out of range.
 * @see uttt_language_find uttt_language_code
 * @since 1.1
 */
UTTT_API const uttt_language *uttt_language_built_in(int index);

/**
 * Find a built-in language by its code.
 *
 * The codes are "en", "es", "fr", "de" and "zh", which is Simplified Chinese. A browser's or a
 * locale's code, such as "es-MX", "zh-Hans" or "fr_CA.UTF-8", finds the language that it starts
 * with. Letter case does not matter.
 *
 * Since 1.2, `code` may be a reader's languages in order, parted by commas, as in HTTP's
 * Accept-Language. The first that is built in is found, and weights such as ";q=0.8" are ignored.
 * Traditional Chinese ("zh-Hant", "zh-TW", "zh-HK" or "zh-MO", and a bare "zh" after one of them)
 * finds Simplified Chinese only if the list has no other language that is built in.
 *
 * @return A static language, or NULL if `code` is NULL or unknown.
 * @see uttt_language_built_in uttt_game_set_language
 * @since 1.1
 */
UTTT_API const uttt_language *uttt_language_find(const char *code);

/**
 * Make a language at run time.
 *
 * `code` is 1 to 35 letters, digits and hyphens, as in "cy" or "pt-BR". If
 * uttt_language_find() finds a language by it, the new one starts with that one's texts. Otherwise
 * it starts with none.
 *
 * @return A language to release with uttt_language_free(), or NULL if `code` is not valid or memory
 * is short.
 * @see uttt_language_set_text uttt_game_set_language
 * @since 1.1
 */
UTTT_API uttt_language *uttt_language_new(const char *code);

/**
 * Release a language that was made at run time.
 *
 * A game, tree, review or puzzle that carries it keeps it alive, so it may be released as soon as
 * it has been handed on. The last of them frees it, on any thread. NULL is allowed, and does
 * nothing.
 *
 * @see uttt_language_new
 * @since 1.1
 */
UTTT_API void uttt_language_free(uttt_language *language);

/**
 * Translate one message.
 *
 * `text` is UTF-8 of any length, and is copied. It may use the arguments of the English text in any
 * order. An empty text removes the translation. The ids that start with "app." or "command." belong
 * to the classroom app and to uttt(1), and are passed over, so one translation serves all three.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT An argument is NULL.
 * @error UTTT_ERROR_NOT_FOUND No message has this id.
 * @error UTTT_ERROR_ENCODING `text` is not UTF-8.
 * @error UTTT_ERROR_SYNTAX `text` names an argument that the message does not have.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_language_new uttt_language_text uttt_message_id
 * @since 1.1
 */
UTTT_API int uttt_language_set_text(uttt_language *language, const char *id, const char *text);

/**
 * Get the code of a language.
 *
 * It suits HTML's lang attribute. `language` may be NULL for English.
 *
 * @return The code, which lasts as long as the language.
 * @see uttt_language_find
 * @since 1.1
 */
UTTT_API const char *uttt_language_code(const uttt_language *language);

/**
 * Get the text of a message.
 *
 * The arguments stand in it by name, in braces. This is the English text if `language` is NULL or
 * lacks the message.
 *
 * @return The text, which lasts until it is set again or the language is released; or NULL if `id`
 * is NULL or unknown.
 * @see uttt_message_id uttt_language_set_text
 * @since 1.1
 */
UTTT_API const char *uttt_language_text(const uttt_language *language, const char *id);

/**
 * List the ids of the messages.
 *
 * They are numbered from 0 in alphabetical order: count up until NULL to list them. An id keeps its
 * meaning in later releases, but its number may change.
 *
 * @return A static string, or NULL if `index` is out of range.
 * @see uttt_language_text
 * @since 1.1
 */
UTTT_API const char *uttt_message_id(int index);

#ifdef __cplusplus
}
#endif

#endif
