// The server as a process.
#include "daemon/server/process.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/text.h"

void process_fill_standard_streams(void)
{
    int nothing;
    do
        nothing = open("/dev/null", O_RDWR);
    while (nothing >= 0 && nothing <= STDERR_FILENO);
    if (nothing >= 0)
        close(nothing);
}

static void close_files_from(int first)
{
#ifdef HAVE_CLOSEFROM
    closefrom(first);
#else
    for (long file = sysconf(_SC_OPEN_MAX) - 1; file >= first; file--)
        close((int)file);
#endif
}

bool process_detach(size_t kept, int *starter, Problem *problem)
{
    close_files_from(STDERR_FILENO + 1 + (int)kept);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return failure_errno(problem, "pipe");
    pid_t child = fork();
    if (child < 0)
        return failure_errno(problem, "fork");
    if (child > 0) {
        char ready = 0;
        close(ends[1]);
        _exit(read(ends[0], &ready, 1) == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[0]);
    *starter = ends[1];

    // A session's leader could gain a terminal again; its child cannot.
    child = setsid() < 0 ? -1 : fork();
    if (child > 0)
        _exit(EXIT_SUCCESS);
    return child == 0 || failure_errno(problem, "fork");
}

void process_finish_detach(int starter)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        close(stream);
    process_fill_standard_streams();
    if (chdir("/") == 0)
        file_write_all(starter, bytes_of_text("1"));
    close(starter);
}

static bool lock_pidfile(const char *path, int file, Problem *problem)
{
    struct stat status;
    if (flock(file, LOCK_EX | LOCK_NB) != 0)
        return errno == EWOULDBLOCK ? failure(problem, PROBLEM_BUSY,
                                              "%s: locked by a daemon that is still running", path)
                                    : failure_errno(problem, path);
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || status.st_nlink != 1)
        return failure(problem, PROBLEM_INVALID, "%s: not a plain file", path);
    return (ftruncate(file, 0) == 0 && dprintf(file, "%d\n", (int)getpid()) > 0) ||
           failure_errno(problem, path);
}

int pidfile_claim(const char *path, Problem *problem)
{
    int file = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0644);
    if (file < 0) {
        problem_set_errno(problem, path);
    } else if (!lock_pidfile(path, file, problem)) {
        close(file);
        file = -1;
    }
    return file;
}

void pidfile_release(const char *path, int descriptor)
{
    // After --user the folder may be out of reach, and an empty file names no stale process.
    if (ftruncate(descriptor, 0) == 0)
        unlink(path);
    close(descriptor);
}

const struct passwd *process_find_user(const char *name, Problem *problem)
{
    int64_t number = 0;
    const struct passwd *user = getpwnam(name);
    if (!user && text_to_integer(name, 0, UINT32_MAX, &number))
        user = getpwuid((uid_t)number);
    if (!user)
        problem_set(problem, PROBLEM_NOT_FOUND, "option user: there is no user \"%s\"", name);
    return user;
}

bool process_become(const struct passwd *user, Problem *problem)
{
    if (user->pw_uid == geteuid())
        return true;
    if (initgroups(user->pw_name, user->pw_gid) != 0 || setgid(user->pw_gid) != 0 ||
        setuid(user->pw_uid) != 0)
        return failure_errno(problem, "option user");
    setenv("HOME", user->pw_dir, 1);
    unsetenv("XDG_STATE_HOME");
    return true;
}

void process_notify(const char *state)
{
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    size_t length = path ? strlen(path) : 0;
    if (length == 0 || length >= sizeof address.sun_path)
        return;
    memcpy(address.sun_path, path, length + 1);
    if (path[0] == '@')
        address.sun_path[0] = '\0';
    int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (sender < 0)
        return;
    sendto(sender, state, strlen(state), MSG_NOSIGNAL, (struct sockaddr *)&address,
           (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length));
    close(sender);
}

bool process_allow_descriptors(size_t count, Problem *problem)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= count)
        return true;
    limit.rlim_cur = count;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0 ||
           failure(problem, PROBLEM_SYSTEM,
                   "option max-connections: it needs %zu open files, and the system allows %ju",
                   count, (uintmax_t)limit.rlim_max);
}

char *process_absolute_path(const char *path, Problem *problem)
{
    if (path[0] == '/')
        return xstrdup(path);
    char *here = getcwd(NULL, 0);
    if (!here) {
        problem_set_errno(problem, "the working directory");
        return NULL;
    }
    char *absolute = xasprintf("%s/%s", here, path);
    free(here);
    return absolute;
}
