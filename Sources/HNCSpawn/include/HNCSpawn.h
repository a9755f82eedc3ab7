#ifndef HNC_SPAWN_H
#define HNC_SPAWN_H

/// Starts a program in `folder`, in a process group of its own, with no shell. `pipes` receives our ends of its
/// standard input, output and error. Returns 0 or an errno. It is C because Swift cannot see glibc's extensions.
int hnc_spawn(char *_Nullable const *_Nonnull arguments, char *_Nullable const *_Nonnull environment,
              const char *_Nonnull folder, int *_Nonnull pipes, int *_Nonnull process);

/// How many bytes wait in a pipe.
int hnc_unread_bytes(int pipe);

/// What a program has used, with those that it started.
typedef struct {
    double processor_seconds;
    double elapsed_seconds;
    double peak_bytes;
    /// 0 if it has left a process running, whose cost is unknown.
    int is_whole;
} HNCUsage;

/// Runs a program with our own streams, and waits for it. Returns its exit code as a shell would, or -1.
int hnc_run_metered(char *_Nullable const *_Nonnull arguments, HNCUsage *_Nonnull usage);

/// What a step does to its target.
enum {
    /// Calls `mount`.
    HNC_MOUNT,
    /// Makes a folder with `mode`, `user` and `group`, unless it is there.
    HNC_MAKE_FOLDER,
    /// The same for a file that holds `bytes`.
    HNC_MAKE_FILE,
    /// The same for a copy of the file at `source`.
    HNC_COPY_FILE,
    /// Makes a symbolic link to `source`.
    HNC_MAKE_LINK,
    /// Also all that is mounted below it.
    HNC_MAKE_READ_ONLY,
    /// Makes it the root of all paths.
    HNC_ENTER,
};

/// One step in laying out an enclosure's files.
typedef struct {
    int action;
    char *_Nullable source;
    char *_Nullable target;
    char *_Nullable type;
    char *_Nullable options;
    unsigned long flags;
    unsigned mode, user, group;
    unsigned char *_Nullable bytes;
    long byte_count;
    /// The enclosure holds without it.
    int is_optional;
} HNCStep;

/// What failed, if it was not the step at a position.
enum { HNC_STEP_NAMESPACES = -1, HNC_STEP_NETWORK = -2, HNC_STEP_PROGRAM = -3 };

/// The namespaces from which all starts of a program begin. They last until these descriptors are closed.
typedef struct {
    /// -1 for root, who needs no user namespace.
    int users;
    int mounts;
} HNCBase;

/// A socket of ours on the loopback of a start.
typedef struct {
    /// IPv4, in the network's byte order.
    unsigned address;
    int port;
    int is_datagram;
    /// Filled in by `hnc_enclose`.
    int socket;
} HNCPort;

enum { HNC_PORT_LIMIT = 8 };

/// How one start is enclosed.
typedef struct {
    HNCBase base;
    const HNCStep *_Nullable steps;
    int step_count;
    HNCPort *_Nullable ports;
    int port_count;
    /// Unless they are 0, its standard input and output are a terminal of this size.
    unsigned short columns, rows;
} HNCPlan;

/// Our handles on one start. They stay valid after it has ended.
typedef struct {
    /// The target of the first step.
    int layer;
    /// Its mounts, which are taken down when this is closed.
    int mounts;
    /// Its network namespace, and its own `/proc`.
    int network, processes;
} HNCEnclosed;

/// Takes `steps` in a new mount namespace. Returns 0 or an errno.
int hnc_prepare_base(const HNCStep *_Nullable steps, int step_count, HNCBase *_Nonnull base, int *_Nonnull failed_step);

/// As `hnc_spawn`, in new Linux namespaces: a copy of the base's mounts, changed by the steps; only loopback, with
/// our sockets; and a first process whose end is the end of all. It is C because only system calls are safe
/// between `clone` and `exec` in a process with threads.
int hnc_enclose(char *_Nullable const *_Nonnull arguments, char *_Nullable const *_Nonnull environment,
                const char *_Nonnull folder, int *_Nonnull pipes, int *_Nonnull process, HNCPlan plan,
                HNCEnclosed *_Nonnull enclosed, int *_Nonnull failed_step);

/// A new TCP socket in the network of a start, or -1. `users` is the base's.
int hnc_open_socket(int users, int network, int family);

#endif
