#ifndef HNC_SPAWN_H
#define HNC_SPAWN_H

/// Starts a program in `folder`, in a process group of its own, with no shell. `pipes` receives our ends of its
/// standard input, output and error. Returns 0 or an errno. It is C because Swift cannot see glibc's extensions.
int hnc_spawn(char *_Nullable const *_Nonnull arguments, char *_Nullable const *_Nonnull environment,
              const char *_Nonnull folder, int *_Nonnull pipes, int *_Nonnull process);

#endif
