#define _GNU_SOURCE
#include "HNCSpawn.h"

#include <errno.h>

#ifndef __linux__

int hnc_prepare_base(const HNCStep *steps, int step_count, HNCBase *base, int *failed_step) {
    *failed_step = HNC_STEP_NAMESPACES;
    return ENOSYS;
}

int hnc_enclose(char *const *arguments, char *const *environment, const char *folder, int *pipes, int *process,
                HNCPlan plan, HNCEnclosed *enclosed, int *failed_step) {
    *failed_step = HNC_STEP_NAMESPACES;
    return ENOSYS;
}

int hnc_open_socket(int users, int network, int family) { return -1; }

#else

#include "steps.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <net/if.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Older headers lack this. The number is the same on x86-64 and Arm.
enum { CALL_CLOSE_RANGE = 436 };
enum { BASE_HANDLES = 2, START_HANDLES = 4, REPORT_DESCRIPTOR = 3, STACK_SIZE = 128 << 10 };

// What a child tells us. One without an error carries the handles.
typedef struct {
    int step, error;
} Report;

typedef union {
    struct cmsghdr header;
    char room[CMSG_SPACE((START_HANDLES + HNC_PORT_LIMIT) * sizeof(int))];
} Handles;

// One start of a program.
typedef struct {
    char *const *arguments, *const *environment;
    const char *folder;
    HNCPlan plan;
    // The program's ends of its standard streams, and of the report's socket.
    int kept[4];
    // Filled in by `join_base`.
    int first_process, failure;
} Start;

typedef struct {
    int users, network, family, socket;
} Opening;

// The children's side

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
static void keep_only(int kept[4]) {
    for (int index = 0; index < 4; index++) kept[index] = fcntl(kept[index], F_DUPFD, 4);
    for (int index = 0; index < 4; index++) dup2(kept[index], index);
    fcntl(REPORT_DESCRIPTOR, F_SETFD, FD_CLOEXEC);
    syscall(CALL_CLOSE_RANGE, 4, ~0u, 0);
}

static void take_steps(const HNCStep *steps, int from, int end) {
    for (int index = from; index < end; index++) {
        if (hnc_take_step(&steps[index]) && !steps[index].is_optional) fail(index);
    }
}

static int open_handle(const char *path) {
    int handle = open(path, O_RDONLY);
    if (handle < 0) fail(HNC_STEP_NAMESPACES);
    return handle;
}

static int open_port(HNCPort port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port.port), .sin_addr = {port.address}};
    int type = port.is_datagram ? SOCK_DGRAM : SOCK_STREAM;
    int opened = socket(AF_INET, type, 0);
    struct ifreq loopback = {.ifr_name = "lo", .ifr_flags = IFF_UP | IFF_LOOPBACK | IFF_RUNNING};
    if (opened < 0 || ioctl(opened, SIOCSIFFLAGS, &loopback) ||
        bind(opened, (struct sockaddr *)&address, sizeof address) || (type == SOCK_STREAM && listen(opened, 512))) {
        fail(HNC_STEP_NETWORK);
    }
    return opened;
}

static void hand_over(const int *handles, int count) {
    Report report = {0, 0};
    size_t size = count * sizeof(int);
    Handles control = {.header = {.cmsg_len = CMSG_LEN(size), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS}};
    memcpy(CMSG_DATA(&control.header), handles, size);
    struct iovec body = {&report, sizeof report};
    struct msghdr message = {
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = CMSG_SPACE(size)};
    if (sendmsg(REPORT_DESCRIPTOR, &message, MSG_NOSIGNAL) < 0) fail(HNC_STEP_NAMESPACES);
    for (int index = 0; index < count; index++) close(handles[index]);
}

// The first process of a namespace gets no signals that it does not handle, so the program is its child.
static _Noreturn void run_and_wait(const Start *start) {
    pid_t program = vfork();
    if (program < 0) fail(HNC_STEP_NAMESPACES);
    if (program == 0) {
        if (chdir(start->folder) == 0) execvpe(start->arguments[0], start->arguments, start->environment);
        fail(HNC_STEP_PROGRAM);
    }
    for (int descriptor = 0; descriptor <= REPORT_DESCRIPTOR; descriptor++) close(descriptor);
    int status = 0;
    for (pid_t ended = 0; ended != program;) {
        if ((ended = wait(&status)) < 0 && errno != EINTR) _exit(127);
    }
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

static _Noreturn void be_first_process(Start *start) {
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    keep_only(start->kept);

    HNCPlan plan = start->plan;
    if (plan.rows) ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    take_steps(plan.steps, 0, 1);
    int layer = open_handle(plan.steps[0].target);
    take_steps(plan.steps, 1, plan.step_count);
    int handles[START_HANDLES + HNC_PORT_LIMIT] = {layer, open_handle("/proc/self/ns/mnt"),
                                                   open_handle("/proc/self/ns/net"), open_handle("/proc")};
    for (int index = 0; index < plan.port_count; index++) handles[START_HANDLES + index] = open_port(plan.ports[index]);
    hand_over(handles, START_HANDLES + plan.port_count);
    run_and_wait(start);
}

// True if the process is now in this namespace, which belongs to those users.
static int join(int users, int namespace, int kind) {
    return (users < 0 || setns(users, CLONE_NEWUSER) == 0) && setns(namespace, kind) == 0;
}

// A process with threads cannot join a namespace, so a child does, in our memory. The first process is its sibling.
static int join_base(void *argument) {
    Start *start = argument;
    long flags = CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWPID | CLONE_NEWIPC | CLONE_PARENT | SIGCHLD;
    if (join(start->plan.base.users, start->plan.base.mounts, CLONE_NEWNS)) {
        start->first_process = syscall(SYS_clone, flags, 0, 0, 0, 0);
    }
    if (start->first_process == 0) be_first_process(start);
    start->failure = start->first_process < 0 ? errno : 0;
    return 0;
}

// The child shares our descriptors, so the socket is ours.
static int open_socket_inside(void *argument) {
    Opening *opening = argument;
    if (join(opening->users, opening->network, CLONE_NEWNET)) {
        opening->socket = socket(opening->family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    }
    return 0;
}

// Our side

static void wait_for(pid_t child) {
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
}

// A child must not run our handlers. Returns the mask to restore.
static sigset_t block_signals(void) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    return before;
}

// Reads until the child has done its part, or has failed to. Returns 0 or an errno.
static int await_handles(int socket, int *handles, int count, int *failed_step) {
    for (int index = 0; index < count; index++) handles[index] = -1;
    Report failure = {HNC_STEP_NAMESPACES, ECHILD};
    for (;;) {
        Report report;
        Handles control;
        struct iovec body = {&report, sizeof report};
        struct msghdr message = {
            .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
        ssize_t size = recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
        if (size < 0 && errno == EINTR) continue;
        if (size != sizeof report || (message.msg_flags & MSG_CTRUNC)) break;
        failure = report;
        if (report.error) break;
        memcpy(handles, CMSG_DATA(&control.header), count * sizeof(int));
    }
    *failed_step = failure.step;
    for (int index = 0; index < count && failure.error; index++) close(handles[index]);
    return failure.error;
}

int hnc_prepare_base(const HNCStep *steps, int step_count, HNCBase *base, int *failed_step) {
    *failed_step = HNC_STEP_NAMESPACES;
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends)) return errno;

    // The program keeps our user and group.
    char users[64], groups[64];
    snprintf(users, sizeof users, "%u %u 1", geteuid(), geteuid());
    snprintf(groups, sizeof groups, "%u %u 1", getegid(), getegid());

    // Root needs no user namespace, and in one it could not read other users' files.
    sigset_t mask = block_signals();
    long flags = CLONE_NEWNS | SIGCHLD;
    long child = syscall(SYS_clone, flags, 0, 0, 0, 0);
    if (child < 0) child = syscall(SYS_clone, flags |= CLONE_NEWUSER, 0, 0, 0, 0);
    int failure = child < 0 ? errno : 0;
    if (child == 0) {
        keep_only((int[]){ends[1], ends[1], ends[1], ends[1]});
        if (flags & CLONE_NEWUSER) {
            write_setting("/proc/self/setgroups", "deny");
            write_setting("/proc/self/uid_map", users);
            write_setting("/proc/self/gid_map", groups);
        }
        int handles[BASE_HANDLES] = {open_handle("/proc/self/ns/user"), open_handle("/proc/self/ns/mnt")};
        // Without this, the mounts below would show outside.
        if (mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL)) fail(HNC_STEP_NAMESPACES);
        take_steps(steps, 0, step_count);
        hand_over(handles, BASE_HANDLES);
        _exit(0);
    }
    pthread_sigmask(SIG_SETMASK, &mask, NULL);

    close(ends[1]);
    int handles[BASE_HANDLES];
    if (!failure) failure = await_handles(ends[0], handles, BASE_HANDLES, failed_step);
    close(ends[0]);
    if (child > 0) wait_for(child);
    if (failure) return failure;
    if (!(flags & CLONE_NEWUSER)) close(handles[0]);
    *base = (HNCBase){flags & CLONE_NEWUSER ? handles[0] : -1, handles[1]};
    return 0;
}

// Lets a child do `work` in our memory, and waits for it. Returns 0 or an errno.
static int lend_memory(int (*work)(void *), void *argument, int flags) {
    _Alignas(16) char stack[STACK_SIZE];
    sigset_t mask = block_signals();
    pid_t child = clone(work, stack + sizeof stack, flags | CLONE_VM | CLONE_VFORK | SIGCHLD, argument);
    int failure = child < 0 ? errno : 0;
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    if (child > 0) wait_for(child);
    return failure;
}

int hnc_open_socket(int users, int network, int family) {
    Opening opening = {users, network, family, -1};
    lend_memory(open_socket_inside, &opening, CLONE_FILES);
    return opening.socket;
}

// Fills in the ends of standard input and output as two pipes would. Returns 0 or an errno.
static int open_terminal(HNCPlan plan, int input[2], int output[2]) {
    struct winsize size = {.ws_row = plan.rows, .ws_col = plan.columns};
    int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    output[0] = posix_openpt(flags);
    if (output[0] < 0 || unlockpt(output[0]) || ioctl(output[0], TIOCSWINSZ, &size)) return errno;
    output[1] = ioctl(output[0], TIOCGPTPEER, flags);
    input[0] = fcntl(output[1], F_DUPFD_CLOEXEC, 0);
    input[1] = fcntl(output[0], F_DUPFD_CLOEXEC, 0);
    return input[0] < 0 || input[1] < 0 ? errno : 0;
}

int hnc_enclose(char *const *arguments, char *const *environment, const char *folder, int *pipes, int *process,
                HNCPlan plan, HNCEnclosed *enclosed, int *failed_step) {
    *failed_step = HNC_STEP_PROGRAM;
    if (plan.port_count > HNC_PORT_LIMIT) return EINVAL;
    int ends[4][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    int failure = plan.rows ? open_terminal(plan, ends[0], ends[1]) : 0;
    for (int stream = plan.rows ? 2 : 0; stream < 3; stream++) {
        if (pipe2(ends[stream], O_CLOEXEC)) failure = errno;
    }
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends[3])) failure = errno;

    Start start = {arguments, environment, folder, plan, {ends[0][0], ends[1][1], ends[2][1], ends[3][1]}, -1, ECHILD};
    if (!failure) {
        *failed_step = HNC_STEP_NAMESPACES;
        failure = lend_memory(join_base, &start, 0);
        if (!failure) failure = start.failure;
    }

    for (int stream = 0; stream < 4; stream++) close(ends[stream][stream > 0]);
    int handles[START_HANDLES + HNC_PORT_LIMIT];
    if (!failure) failure = await_handles(ends[3][0], handles, START_HANDLES + plan.port_count, failed_step);
    close(ends[3][0]);
    if (!failure) *enclosed = (HNCEnclosed){handles[0], handles[1], handles[2], handles[3]};
    for (int index = 0; index < plan.port_count && !failure; index++) {
        plan.ports[index].socket = handles[START_HANDLES + index];
    }
    if (failure && start.first_process > 0) {
        kill(start.first_process, SIGKILL);
        wait_for(start.first_process);
    }
    for (int stream = 0; stream < 3; stream++) {
        pipes[stream] = ends[stream][stream == 0];
        if (failure) close(pipes[stream]);
    }
    *process = start.first_process;
    return failure;
}

#endif
