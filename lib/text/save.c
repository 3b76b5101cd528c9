/* Writing to files. */
#include <errno.h>

#include <uttt/text.h>

#include "base/files.h"
#include "base/memory.h"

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

    bool is_saved = uttt__file_replace(path, text, strlen(text));
    int cause = errno;
    uttt__release(text);
    errno = cause;
    return is_saved ? UTTT_OK : UTTT_ERROR_IO;
}
