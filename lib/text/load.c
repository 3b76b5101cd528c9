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

static int load(struct destination into, uttt_format format, const char *path,
                uttt_diagnostic *diagnostic)
{
    const uttt_language *language = uttt_game_language(head_of(into));

    if (!head_of(into) || !path)
        return uttt__diagnose_plainly(diagnostic, language, UTTT_ERROR_ARGUMENT);

    FILE *file = uttt__file_open(path);
    if (!file)
        return uttt__diagnose_plainly(diagnostic, language, UTTT_ERROR_IO);

    int error = uttt__read_only_game(into, format, read_file, file, diagnostic);
    close_file(file);
    return error;
}

int uttt_game_load(uttt_game *game, uttt_format format, const char *path,
                   uttt_diagnostic *diagnostic)
{
    return load((struct destination){.game = game}, format, path, diagnostic);
}

int uttt_tree_load(uttt_tree *tree, uttt_format format, const char *path,
                   uttt_diagnostic *diagnostic)
{
    return load((struct destination){.tree = tree}, format, path, diagnostic);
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
