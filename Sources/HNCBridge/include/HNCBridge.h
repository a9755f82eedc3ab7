#ifndef HNC_BRIDGE_H
#define HNC_BRIDGE_H

#include <stdbool.h>

/// SAX callbacks. A name keeps its address for the whole parse. `attributes` holds names and values in turn.
typedef struct {
    void (*_Nonnull start)(void *_Nonnull context, const unsigned char *_Nonnull name,
                           const unsigned char *_Nullable *_Nullable attributes);
    void (*_Nonnull end)(void *_Nonnull context, const unsigned char *_Nonnull name);
    void (*_Nonnull text)(void *_Nonnull context, const unsigned char *_Nonnull bytes, int count);
} hnc_events;

/// Parses UTF-8. While it runs, `*parser` holds the handle for `hnc_stop`. False means that memory ran out.
bool hnc_parse(const unsigned char *_Nonnull bytes, int count, hnc_events events, void *_Nonnull context,
               void *_Nullable *_Nonnull parser);

void hnc_stop(void *_Nullable parser);

/// Builds and frees libxml2's own tree: the reference for performance budgets.
void hnc_build_reference_tree(const unsigned char *_Nonnull bytes, int count);

#endif
