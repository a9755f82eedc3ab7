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

/// A libxml2 tree whose nodes know their numbers. Node 0 is the document. False or NULL means that memory ran out.
typedef struct hnc_tree hnc_tree;

hnc_tree *_Nullable hnc_tree_create(int node_count);
bool hnc_tree_add_element(hnc_tree *_Nonnull tree, int node, int parent, const char *_Nonnull name);
bool hnc_tree_add_attribute(hnc_tree *_Nonnull tree, int node, const char *_Nonnull name, const char *_Nonnull value);
bool hnc_tree_add_text(hnc_tree *_Nonnull tree, int node, int parent, const char *_Nonnull text);
void hnc_tree_finish(hnc_tree *_Nonnull tree);
void hnc_tree_free(hnc_tree *_Nonnull tree);

/// What an evaluation gives, and `re:test`, which it asks for.
typedef struct {
    void (*_Nonnull node)(void *_Nonnull context, int node, const unsigned char *_Nullable attribute);
    void (*_Nonnull value)(void *_Nonnull context, const unsigned char *_Nonnull text);
    bool (*_Nonnull test)(void *_Nonnull context, const unsigned char *_Nonnull text,
                          const unsigned char *_Nonnull pattern, const unsigned char *_Nonnull flags);
} hnc_xpath_events;

typedef enum { hnc_xpath_done, hnc_xpath_invalid, hnc_xpath_out_of_operations } hnc_xpath_status;

/// The offset of the first fault in an expression, or -1.
int hnc_xpath_fault(const char *_Nonnull expression);

hnc_xpath_status hnc_xpath_evaluate(hnc_tree *_Nonnull tree, const char *_Nonnull expression, int from,
                                    unsigned long operations, hnc_xpath_events events, void *_Nonnull context);

#endif
