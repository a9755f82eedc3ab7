#define _GNU_SOURCE
#include "HNCSpawn.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <unistd.h>

#ifdef __APPLE__
#include <TargetConditionals.h>
#endif

int hnc_unread_bytes(int pipe) {
    int count = 0;
    return ioctl(pipe, FIONREAD, &count) ? 0 : count;
}

#if defined(__APPLE__) && TARGET_OS_IPHONE

// An app cannot start a program.
int hnc_spawn(char *const *arguments, char *const *environment, const char *folder, int *pipes, int *process) {
    return ENOSYS;
}

#else

// Close-on-exec, so that a command started by another thread does not hold this one's pipes open.
static int open_pipe(int ends[2]) {
#ifdef __linux__
    return pipe2(ends, O_CLOEXEC);
#else
    return pipe(ends) || fcntl(ends[0], F_SETFD, FD_CLOEXEC) || fcntl(ends[1], F_SETFD, FD_CLOEXEC);
#endif
}

int hnc_spawn(char *const *arguments, char *const *environment, const char *folder, int *pipes, int *process) {
    int ends[3][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    int failure = 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3 && !failure; stream++) {
        failure = open_pipe(ends[stream]) ? errno
                                          : posix_spawn_file_actions_adddup2(&actions, ends[stream][stream > 0], stream);
    }
    posix_spawn_file_actions_addchdir_np(&actions, folder);

    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    if (!failure) failure = posix_spawnp(process, arguments[0], &actions, &attributes, arguments, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int stream = 0; stream < 3; stream++) {
        close(ends[stream][stream > 0]);
        pipes[stream] = ends[stream][stream == 0];
        if (failure) close(pipes[stream]);
    }
    return failure;
}

#endif
