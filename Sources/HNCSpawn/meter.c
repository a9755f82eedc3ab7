#include "HNCSpawn.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <TargetConditionals.h>
#else
#include <sys/prctl.h>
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

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

// A process's cost is added to ours only once it has been waited for. Returns 0 if some are still running.
static int await_orphans(void) {
    const double grace_seconds = 2;
    for (double deadline = now() + grace_seconds; now() < deadline;) {
        pid_t ended = waitpid(-1, NULL, WNOHANG);
        if (ended < 0 && errno == ECHILD) return 1;
        if (ended == 0) usleep(1000);
    }
    return 0;
}

int hnc_run_metered(char *const *arguments, HNCUsage *usage) {
#ifdef __linux__
    // A pool's workers may be the children of a helper that the program never waits for.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    double start = now();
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
    while (waitpid(program, &status, 0) < 0) {
        if (errno != EINTR) return -1;
    }
    usage->elapsed_seconds = now() - start;
    usage->is_whole = await_orphans();
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    usage->processor_seconds = seconds(used.ru_utime) + seconds(used.ru_stime);
    usage->peak_bytes = (double)used.ru_maxrss * BYTES_PER_UNIT;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

#endif
