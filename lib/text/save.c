/* Writing to files. */
#include <errno.h>

#include <uttt/text.h>

#include "base/files.h"
#include "base/memory.h"

/* Releases the text. */
static int save_text(char *text, const char *path)
{
    bool is_saved = uttt__file_replace(path, text, strlen(text));
    int cause = errno;

    uttt__release(text);
    errno = cause;
    return is_saved ? UTTT_OK : UTTT_ERROR_IO;
}

int uttt_game_save(const uttt_game *game, uttt_format format, const char *path)
{
    int length = path ? uttt_game_write(game, format, NULL, 0) : UTTT_ERROR_ARGUMENT;

    if (length < 0)
        return length;

    char *text = uttt__allocate((size_t)length + sizeof "\n", 1);
    if (!text)
        return UTTT_ERROR_MEMORY;
    uttt_game_write(game, format, text, (size_t)length + 1);
    if (length > 0 && text[length - 1] != '\n')
        text[length] = '\n';
    return save_text(text, path);
}

int uttt_tree_save(const uttt_tree *tree, const char *path)
{
    int length = path ? uttt_tree_write(tree, NULL, 0) : UTTT_ERROR_ARGUMENT;

    if (length < 0)
        return length;

    char *text = uttt__allocate((size_t)length + 1, 1);
    if (!text)
        return UTTT_ERROR_MEMORY;
    uttt_tree_write(tree, text, (size_t)length + 1);
    return save_text(text, path);
}
