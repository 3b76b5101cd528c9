/* Reading from files. */
#include <errno.h>

#include "base/files.h"
#include "text/reader.h"

static int read_file(void *file, char *buffer, int size)
{
    size_t count = fread(buffer, 1, (size_t)size, file);

    return ferror((FILE *)file) ? -1 : (int)count;
}

static void close_file(void *file)
{
    int cause = errno;

    fclose(file);
    errno = cause;
}

int uttt_game_load(uttt_game *game, uttt_format format, const char *path,
                   uttt_diagnostic *diagnostic)
{
    if (!game || !path)
        return uttt__diagnose_plainly(diagnostic, uttt_game_language(game), UTTT_ERROR_ARGUMENT);

    FILE *file = uttt__file_open(path);
    if (!file)
        return uttt__diagnose_plainly(diagnostic, uttt_game_language(game), UTTT_ERROR_IO);

    int error = uttt__game_read_from(game, format, read_file, file, diagnostic);
    close_file(file);
    return error;
}

uttt_reader *uttt_reader_open(uttt_format format, uttt_rules rules, const char *path)
{
    if (!path || !uttt_format_name(format) || !is_rules(rules)) {
        errno = EINVAL;
        return NULL;
    }

    FILE *file = uttt__file_open(path);
    if (!file)
        return NULL;

    uttt_reader *reader = uttt_reader_new(format, rules, read_file, file);
    if (!reader) {
        fclose(file);
        errno = ENOMEM;
        return NULL;
    }
    reader->close = close_file;
    return reader;
}
