/* The clock, threads and files of Windows. */
#include "base/files.h"
#include "base/memory.h"
#include "base/system.h"
#include "base/thread.h"

#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif

#include <errno.h>
#include <process.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

#ifdef _MSC_VER
#pragma comment(lib, "advapi32")
#endif

enum { PERMISSIONS_LIMIT = 8192 };

double uttt__seconds(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_per_second;

    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_second);
    return (double)ticks.QuadPart / (double)ticks_per_second.QuadPart;
}

void uttt__yield(void)
{
    SwitchToThread();
}

/* Large pages need a privilege that programs seldom have. */
void uttt__advise_scattered_use(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}

#ifdef UTTT_STARTS_THREADS

static unsigned __stdcall run_thread(void *argument)
{
    const struct thread *thread = argument;

    thread->work(thread->context, thread->index);
    return 0;
}

bool uttt__thread_start(struct thread *thread)
{
    thread->handle[0] = _beginthreadex(NULL, 0, run_thread, thread, 0, NULL);
    return thread->handle[0] != 0;
}

void uttt__thread_join(struct thread *thread)
{
    HANDLE handle = (HANDLE)(uintptr_t)thread->handle[0];

    WaitForSingleObject(handle, INFINITE);
    CloseHandle(handle);
}

#endif

static int errno_for(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    default:
        return EIO;
    }
}

/* Passes on the outcome of a system call, with the cause of a failure in errno. */
static bool succeeded(BOOL outcome)
{
    if (!outcome)
        errno = errno_for(GetLastError());
    return outcome != 0;
}

static bool widen_path(wchar_t *wide, size_t room, const char *path)
{
    return succeeded(MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, (int)room));
}

static HANDLE open_to_write(const wchar_t *path, DWORD disposition, void *permissions)
{
    SECURITY_ATTRIBUTES security = {sizeof security, permissions, FALSE};
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileW(path, GENERIC_WRITE, sharing, &security, disposition,
                              FILE_ATTRIBUTE_NORMAL, NULL);

    return succeeded(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

static bool write_and_close(HANDLE file, const char *text, size_t length, bool must_reach_disk)
{
    bool is_written = true;

    while (length > 0 && is_written) {
        DWORD count = 0;
        is_written = succeeded(WriteFile(file, text, (DWORD)length, &count, NULL));
        text += count;
        length -= count;
    }
    if (is_written && must_reach_disk)
        is_written = succeeded(FlushFileBuffers(file));
    CloseHandle(file);
    return is_written;
}

/* Turns `path` into that of a new file in the same folder, and opens that. */
static HANDLE create_beside(wchar_t path[PATH_LIMIT], void *permissions)
{
    size_t folder = wcslen(path);

    while (folder > 0 && !wcschr(L"/\\:", path[folder - 1]))
        folder--;
    for (int attempt = 0; attempt < DRAFT_ATTEMPTS; attempt++) {
        char name[32];
        snprintf(name, sizeof name, DRAFT_NAME, attempt);
        if (!widen_path(path + folder, PATH_LIMIT - folder, name))
            return NULL;

        HANDLE file = open_to_write(path, CREATE_NEW, permissions);
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

/* Some drives cannot give a file's final path, and those have no links either. */
static void follow_links(wchar_t path[PATH_LIMIT], HANDLE file)
{
    wchar_t target[PATH_LIMIT];
    DWORD length = GetFinalPathNameByHandleW(file, target, PATH_LIMIT, 0);

    if (length > 0 && length < PATH_LIMIT)
        memcpy(path, target, (length + 1) * sizeof *target);
}

bool uttt__file_replace(const char *path, const char *text, size_t length)
{
    wchar_t target[PATH_LIMIT];
    wchar_t draft[PATH_LIMIT];
    DWORD permissions[PERMISSIONS_LIMIT / sizeof(DWORD)];
    bool has_permissions = false; /* some file systems have none */

    if (!widen_path(target, PATH_LIMIT, path))
        return false;

    DWORD attributes = GetFileAttributesW(target);
    if (attributes != INVALID_FILE_ATTRIBUTES &&
        attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) {
        errno = attributes & FILE_ATTRIBUTE_DIRECTORY ? EISDIR : EACCES;
        return false;
    }

    HANDLE old = open_to_write(target, OPEN_EXISTING, NULL);
    if (!old && errno != ENOENT)
        return false; /* a rename would get round the file's protection */
    if (old && GetFileType(old) != FILE_TYPE_DISK)
        return write_and_close(old, text, length, false);
    if (old) {
        DWORD size;
        has_permissions = GetKernelObjectSecurity(old, DACL_SECURITY_INFORMATION, permissions,
                                                  sizeof permissions, &size);
        follow_links(target, old);
        CloseHandle(old);
    }

    memcpy(draft, target, sizeof draft);
    HANDLE file = create_beside(draft, has_permissions ? permissions : NULL);
    if (!file)
        return false;
    if (write_and_close(file, text, length, true) &&
        succeeded(MoveFileExW(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)))
        return true;
    DeleteFileW(draft);
    return false;
}

FILE *uttt__file_open(const char *path)
{
    wchar_t wide[PATH_LIMIT];

    return widen_path(wide, PATH_LIMIT, path) ? _wfopen(wide, L"rb") : NULL;
}

#endif
