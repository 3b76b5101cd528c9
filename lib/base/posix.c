/* The clock, pages, threads and files of Linux, macOS, the BSDs and WebAssembly. */
#if !defined(_WIN32) && !defined(_XOPEN_SOURCE)
#define _XOPEN_SOURCE 700
#endif
#if defined(__linux__) && !defined(_DEFAULT_SOURCE)
#define _DEFAULT_SOURCE 1 /* for madvise() */
#endif

#include "base/files.h"
#include "base/memory.h"
#include "base/system.h"
#include "base/thread.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum { LINK_LIMIT = 40 };

double uttt__seconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void uttt__yield(void)
{
#ifdef UTTT_STARTS_THREADS
    sched_yield();
#endif
}

void uttt__advise_scattered_use(void *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t page = 2 << 20;
    size_t head = (page - (uintptr_t)memory % page) % page;

    if (size >= head + page)
        madvise((char *)memory + head, (size - head) / page * page, MADV_HUGEPAGE);
#else
    (void)memory;
    (void)size;
#endif
}

#ifdef UTTT_STARTS_THREADS

#include <pthread.h>

static void *run_thread(void *argument)
{
    const struct thread *thread = argument;

    thread->work(thread->context, thread->index);
    return NULL;
}

bool uttt__thread_start(struct thread *thread)
{
    pthread_t handle;
    _Static_assert(sizeof handle <= sizeof thread->handle, "a pthread_t must fit");

    if (pthread_create(&handle, NULL, run_thread, thread) != 0)
        return false;
    memcpy(thread->handle, &handle, sizeof handle);
    return true;
}

void uttt__thread_join(struct thread *thread)
{
    pthread_t handle;

    memcpy(&handle, thread->handle, sizeof handle);
    pthread_join(handle, NULL);
}

#endif

static size_t folder_length(const char *path)
{
    size_t length = strlen(path);

    while (length > 0 && path[length - 1] != '/')
        length--;
    return length;
}

/* Replaces all of a path but its first `keep` bytes. */
static bool set_path(char path[PATH_LIMIT], size_t keep, const char *rest)
{
    if (keep + strlen(rest) >= PATH_LIMIT) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + keep, rest, strlen(rest) + 1);
    return true;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static bool follow_links(char path[PATH_LIMIT])
{
    char target[PATH_LIMIT];

    for (int links = 0; links < LINK_LIMIT; links++) {
        ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0)
            return true;
        target[length] = '\0';
        if (!set_path(path, target[0] == '/' ? 0 : folder_length(path), target))
            return false;
    }
    errno = ELOOP;
    return false;
}

static void inherit_permissions(int file, const struct stat *old)
{
#ifdef __wasi__
    (void)file;
    (void)old;
#else
    /* Only root may give a file away, and some file systems have no modes: neither is a failure. */
    if (fchown(file, old->st_uid, old->st_gid) != 0)
        (void)!fchown(file, (uid_t)-1, old->st_gid);
    fchmod(file, old->st_mode & 0777);
#endif
}

static bool write_and_close(int file, const char *text, size_t length, bool must_reach_disk)
{
    bool is_written = true;

    for (size_t left = length; left > 0 && is_written;) {
        ssize_t count = write(file, text, left);
        is_written = count >= 0 || errno == EINTR;
        if (count > 0) {
            text += count;
            left -= (size_t)count;
        }
    }
    if (is_written && must_reach_disk)
        is_written = fsync(file) == 0 || errno == EINVAL;

    int cause = errno;
    bool is_closed = close(file) == 0;
    if (!is_written)
        errno = cause;
    return is_written && is_closed;
}

/* Turns `path` into that of a new file in the same folder, and opens that. */
static int create_beside(char path[PATH_LIMIT], mode_t mode)
{
    size_t folder = folder_length(path);

    for (int attempt = 0; attempt < DRAFT_ATTEMPTS; attempt++) {
        char name[32];
        snprintf(name, sizeof name, DRAFT_NAME, attempt);
        if (!set_path(path, folder, name))
            return -1;

        int file = open(path, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, mode);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
    return -1;
}

bool uttt__file_replace(const char *path, const char *text, size_t length)
{
    char target[PATH_LIMIT];
    char draft[PATH_LIMIT];
    struct stat old;
    bool exists = stat(path, &old) == 0;

    if (exists && !S_ISREG(old.st_mode)) {
        int device = open(path, O_WRONLY | O_CLOEXEC);
        return device >= 0 && write_and_close(device, text, length, false);
    }
    if (exists && access(path, W_OK) != 0)
        return false; /* a rename would get round the file's protection */
    if (!set_path(target, 0, path) || !follow_links(target) || !set_path(draft, 0, target))
        return false;

    int file = create_beside(draft, exists ? 0600 : 0666);
    if (file < 0)
        return false;
    if (exists)
        inherit_permissions(file, &old);
    if (write_and_close(file, text, length, true) && rename(draft, target) == 0)
        return true;

    int cause = errno;
    remove(draft);
    errno = cause;
    return false;
}

FILE *uttt__file_open(const char *path)
{
    return fopen(path, "rb");
}

#endif
