#include <stddef.h>

// Every C library has it, but glibc declares it only under _GNU_SOURCE, which Swift does not set.
void *memmem(const void *whole, size_t whole_count, const void *part, size_t part_count);
