#define _GNU_SOURCE
#include "steps.h"

#ifdef __linux__

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/mount.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// Older headers lack these. The numbers are the same on x86-64 and Arm.
enum { CALL_MOUNT_SETATTR = 442, IS_RECURSIVE = 0x8000, IS_READ_ONLY = 1 };

static int set_rights(const HNCStep *step) {
    // Only root can give a file away, and for anyone else it stays their own.
    int ignored = chown(step->target, step->user, step->group);
    (void)ignored;
    return chmod(step->target, step->mode);
}

static int make_folder(const HNCStep *step) {
    if (mkdir(step->target, 0700) == 0) return set_rights(step);
    return errno == EEXIST ? 0 : -1;
}

static int make_file(const HNCStep *step) {
    int file = open(step->target, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (file < 0) return errno == EEXIST ? 0 : -1;
    long written = 0;
    while (written < step->byte_count) {
        ssize_t count = write(file, step->bytes + written, step->byte_count - written);
        if (count < 0) break;
        written += count;
    }
    close(file);
    return written < step->byte_count ? -1 : set_rights(step);
}

static int copy_file(const HNCStep *step) {
    int original = open(step->source, O_RDONLY);
    int copy = original < 0 ? -1 : open(step->target, O_WRONLY | O_CREAT | O_EXCL, 0600);
    ssize_t count = copy < 0 ? -1 : 1;
    while (count > 0) count = sendfile(copy, original, NULL, 1 << 30);
    close(original);
    close(copy);
    return count < 0 ? -1 : set_rights(step);
}

static int make_read_only(const char *path) {
    uint64_t attributes[4] = {IS_READ_ONLY};
    return syscall(CALL_MOUNT_SETATTR, AT_FDCWD, path, IS_RECURSIVE, attributes, sizeof attributes);
}

// After `chroot` alone, the kernel would refuse the program namespaces of its own.
static int enter(const char *path) { return chdir(path) || mount(".", "/", NULL, MS_MOVE, NULL) || chroot(".") ? -1 : 0; }

int hnc_take_step(const HNCStep *step) {
    switch (step->action) {
    case HNC_MOUNT: return mount(step->source, step->target, step->type, step->flags, step->options);
    case HNC_MAKE_FOLDER: return make_folder(step);
    case HNC_MAKE_FILE: return make_file(step);
    case HNC_COPY_FILE: return copy_file(step);
    case HNC_MAKE_LINK: return symlink(step->source, step->target);
    case HNC_MAKE_READ_ONLY: return make_read_only(step->target);
    case HNC_ENTER: return enter(step->target);
    }
    errno = EINVAL;
    return -1;
}

#endif
