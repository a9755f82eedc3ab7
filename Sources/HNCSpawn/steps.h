#ifndef HNC_STEPS_H
#define HNC_STEPS_H

#include "HNCSpawn.h"

/// Takes one step, with nothing but system calls. Returns 0, or -1 with errno set.
int hnc_take_step(const HNCStep *step);

#endif
