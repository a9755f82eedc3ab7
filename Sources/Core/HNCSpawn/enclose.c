#define _GNU_SOURCE
#include "HNCSpawn.h"

#include <errno.h>

#ifndef __linux__

int hnc_enclose(char *const *arguments, char *const *environment, const char *folder, int *pipes, int *process,
                const HNCMount *mounts, int mount_count, const char *address, HNCEnclosed *enclosed) {
    enclosed->failed_step = HNC_STEP_NAMESPACES;
    return ENOSYS;
}

#else

#include <arpa/inet.h>
#include <fcntl.h>
#include <net/if.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Older headers lack these. The numbers are the same on x86-64 and Arm.
enum { CALL_CLOSE_RANGE = 436, CALL_MOUNT_SETATTR = 442, IS_RECURSIVE = 0x8000, IS_READ_ONLY = 1 };
enum { HANDLE_COUNT = 4, REPORT_DESCRIPTOR = 3 };

// What the enclosure tells us. One without an error carries the handles.
typedef struct {
    int step, error;
} Report;

typedef union {
    struct cmsghdr header;
    char room[CMSG_SPACE(HANDLE_COUNT * sizeof(int))];
} Handles;

// The enclosure's side

static _Noreturn void fail(int step) {
    Report report = {step, errno};
    send(REPORT_DESCRIPTOR, &report, sizeof report, MSG_NOSIGNAL);
    _exit(127);
}

static void write_setting(const char *path, const char *text) {
    int file = open(path, O_WRONLY);
    if (file < 0 || write(file, text, strlen(text)) < 0) fail(HNC_STEP_NAMESPACES);
    close(file);
}

// Keeps the three streams and the report's socket. The rest may be other programs' pipes, which must not stay open.
static void keep_only(const int streams[3], int report) {
    int kept[] = {streams[0], streams[1], streams[2], report};
    for (int index = 0; index < 4; index++) kept[index] = fcntl(kept[index], F_DUPFD, 4);
    for (int index = 0; index < 4; index++) dup2(kept[index], index);
    fcntl(REPORT_DESCRIPTOR, F_SETFD, FD_CLOEXEC);
    syscall(CALL_CLOSE_RANGE, 4, ~0u, 0);
}

// Returns the folder of the first mount.
static int make_mounts(const HNCMount *mounts, int count) {
    // Without this, the mounts below would show outside.
    if (mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL)) fail(HNC_STEP_NAMESPACES);
    uint64_t attributes[4] = {IS_READ_ONLY};
    if (syscall(CALL_MOUNT_SETATTR, AT_FDCWD, "/", IS_RECURSIVE, attributes, sizeof attributes)) fail(HNC_STEP_READ_ONLY);
    int layer = -1;
    for (int index = 0; index < count; index++) {
        const HNCMount *step = &mounts[index];
        int failed = step->source ? mount(step->source, step->target, step->type, step->flags, step->options)
                                  : mkdir(step->target, 0755);
        if (failed && !step->is_optional) fail(index);
        if (index == 0 && (layer = open(step->target, O_RDONLY | O_DIRECTORY)) < 0) fail(index);
    }
    return layer;
}

static int open_socket(int type, struct in_addr host, int port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = host};
    int opened = socket(AF_INET, type, 0);
    struct ifreq loopback = {.ifr_name = "lo", .ifr_flags = IFF_UP | IFF_LOOPBACK | IFF_RUNNING};
    if (opened < 0 || ioctl(opened, SIOCSIFFLAGS, &loopback) ||
        bind(opened, (struct sockaddr *)&address, sizeof address) || (type == SOCK_STREAM && listen(opened, 512))) {
        fail(HNC_STEP_NETWORK);
    }
    return opened;
}

static void hand_over(const int handles[HANDLE_COUNT]) {
    Report report = {0, 0};
    Handles control = {.header = {.cmsg_len = CMSG_LEN(HANDLE_COUNT * sizeof(int)),
                                  .cmsg_level = SOL_SOCKET,
                                  .cmsg_type = SCM_RIGHTS}};
    memcpy(CMSG_DATA(&control.header), handles, HANDLE_COUNT * sizeof(int));
    struct iovec body = {&report, sizeof report};
    struct msghdr message = {.msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    if (sendmsg(REPORT_DESCRIPTOR, &message, MSG_NOSIGNAL) < 0) fail(HNC_STEP_NETWORK);
    for (int index = 0; index < HANDLE_COUNT; index++) close(handles[index]);
}

// The first process of a namespace gets no signals that it does not handle, so the program is its child.
static _Noreturn void run_and_wait(char *const *arguments, char *const *environment, const char *folder) {
    long program = syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
    if (program < 0) fail(HNC_STEP_NAMESPACES);
    if (program == 0) {
        if (chdir(folder) == 0) execvpe(arguments[0], arguments, environment);
        fail(HNC_STEP_PROGRAM);
    }
    for (int descriptor = 0; descriptor <= REPORT_DESCRIPTOR; descriptor++) close(descriptor);
    int status = 0;
    for (long ended = 0; ended != program;) {
        if ((ended = wait(&status)) < 0 && errno != EINTR) _exit(127);
    }
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

// Our side

// Reads until the program has started, or has failed to. Returns 0 or an errno.
static int await_start(int socket, HNCEnclosed *enclosed) {
    int handles[HANDLE_COUNT] = {-1, -1, -1, -1};
    Report failure = {HNC_STEP_NAMESPACES, ECHILD};
    for (;;) {
        Report report;
        Handles control;
        struct iovec body = {&report, sizeof report};
        struct msghdr message = {
            .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
        ssize_t count = recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
        if (count < 0 && errno == EINTR) continue;
        if (count != sizeof report || (message.msg_flags & MSG_CTRUNC)) break;
        failure = report;
        if (report.error) break;
        memcpy(handles, CMSG_DATA(&control.header), sizeof handles);
    }
    *enclosed = (HNCEnclosed){handles[0], handles[1], handles[2], handles[3], failure.step};
    for (int index = 0; index < HANDLE_COUNT && failure.error; index++) close(handles[index]);
    return failure.error;
}

int hnc_enclose(char *const *arguments, char *const *environment, const char *folder, int *pipes, int *process,
                const HNCMount *mounts, int mount_count, const char *address, HNCEnclosed *enclosed) {
    enclosed->failed_step = HNC_STEP_PROGRAM;
    int ends[4][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    int failure = 0;
    for (int stream = 0; stream < 3; stream++) {
        if (pipe2(ends[stream], O_CLOEXEC)) failure = errno;
    }
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends[3])) failure = errno;

    // The program keeps our user and group.
    char users[64], groups[64];
    snprintf(users, sizeof users, "%u %u 1", geteuid(), geteuid());
    snprintf(groups, sizeof groups, "%u %u 1", getegid(), getegid());
    struct in_addr host = {inet_addr(address)}, localhost = {htonl(INADDR_LOOPBACK)};

    // Root needs no user namespace, and in one it could not read other users' files.
    long flags = CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWPID | CLONE_NEWIPC | SIGCHLD, first = -1;
    if (!failure) first = syscall(SYS_clone, flags, 0, 0, 0, 0);
    if (!failure && first < 0) first = syscall(SYS_clone, flags |= CLONE_NEWUSER, 0, 0, 0, 0);
    if (!failure && first < 0) {
        failure = errno;
        enclosed->failed_step = HNC_STEP_NAMESPACES;
    }

    if (first == 0) {
        for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setsid();
        keep_only((int[]){ends[0][0], ends[1][1], ends[2][1]}, ends[3][1]);
        if (flags & CLONE_NEWUSER) {
            write_setting("/proc/self/setgroups", "deny");
            write_setting("/proc/self/uid_map", users);
            write_setting("/proc/self/gid_map", groups);
        }
        int layer = make_mounts(mounts, mount_count);
        // A resolver without settings asks localhost.
        hand_over((int[]){open_socket(SOCK_STREAM, host, 80), open_socket(SOCK_STREAM, host, 443),
                          open_socket(SOCK_DGRAM, localhost, 53), layer});
        run_and_wait(arguments, environment, folder);
    }

    for (int stream = 0; stream < 4; stream++) close(ends[stream][stream > 0]);
    if (!failure) failure = await_start(ends[3][0], enclosed);
    close(ends[3][0]);
    if (failure && first > 0) {
        kill(first, SIGKILL);
        waitpid(first, NULL, 0);
    }
    for (int stream = 0; stream < 3; stream++) {
        pipes[stream] = ends[stream][stream == 0];
        if (failure) close(pipes[stream]);
    }
    *process = first;
    return failure;
}

#endif
