#include "HNCSpawn.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <TargetConditionals.h>
#endif

#if defined(__APPLE__) && TARGET_OS_IPHONE

// An app cannot start a program.
int hnc_run_metered(char *const *arguments, HNCUsage *usage) { return -1; }

#else

#ifdef __APPLE__
enum { BYTES_PER_UNIT = 1 };
#else
enum { BYTES_PER_UNIT = 1024 };
#endif

static double seconds(struct timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

int hnc_run_metered(char *const *arguments, HNCUsage *usage) {
    // Not posix_spawn: a child that shares our memory until its exec would be charged with all of it.
    pid_t program = fork();
    if (program < 0) return -1;
    if (program == 0) {
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        execvp(arguments[0], arguments);
        dprintf(STDERR_FILENO, "could not start: %s\n", strerror(errno));
        _exit(127);
    }
    int status = 0;
    struct rusage used;
    while (wait4(program, &status, 0, &used) < 0) {
        if (errno != EINTR) return -1;
    }
    *usage = (HNCUsage){seconds(used.ru_utime) + seconds(used.ru_stime), (double)used.ru_maxrss * BYTES_PER_UNIT};
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

#endif
