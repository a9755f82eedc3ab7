#ifndef HNC_SPAWN_H
#define HNC_SPAWN_H

/// Starts a program in `folder`, in a process group of its own, with no shell. `pipes` receives our ends of its
/// standard input, output and error. Returns 0 or an errno. It is C because Swift cannot see glibc's extensions.
int hnc_spawn(char *_Nullable const *_Nonnull arguments, char *_Nullable const *_Nonnull environment,
              const char *_Nonnull folder, int *_Nonnull pipes, int *_Nonnull process);

/// One call of `mount`, or without a source of `mkdir`.
typedef struct {
    char *_Nullable source;
    char *_Nullable target;
    char *_Nullable type;
    char *_Nullable options;
    unsigned long flags;
    /// The enclosure holds without it.
    int is_optional;
} HNCMount;

/// Our handles on an enclosure. They stay valid after it has ended.
typedef struct {
    /// Sockets on its loopback, at ports 80, 443 and 53.
    int http, https, names;
    /// The file system of the first mount.
    int layer;
    /// After a failure: the position of the mount that failed, or one of the steps below.
    int failed_step;
} HNCEnclosed;

enum { HNC_STEP_NAMESPACES = -1, HNC_STEP_READ_ONLY = -2, HNC_STEP_NETWORK = -3, HNC_STEP_PROGRAM = -4 };

/// As `hnc_spawn`, in new Linux namespaces: only loopback, with our sockets at `address`; every file read-only before
/// `mounts` are made; and a first process whose end is the end of all. It is C because only system calls are safe
/// between `clone` and `exec` in a process with threads.
int hnc_enclose(char *_Nullable const *_Nonnull arguments, char *_Nullable const *_Nonnull environment,
                const char *_Nonnull folder, int *_Nonnull pipes, int *_Nonnull process,
                const HNCMount *_Nonnull mounts, int mount_count, const char *_Nonnull address,
                HNCEnclosed *_Nonnull enclosed);

#endif
