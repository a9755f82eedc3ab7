#include "HNCBridge.h"

#include <libxml/HTMLtree.h>
#include <libxml/xpathInternals.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const xmlChar patterns_namespace[] = "http://exslt.org/regular-expressions";
static const char spaces[] = " \t\n\r\f";

static pthread_once_t initialized = PTHREAD_ONCE_INIT;

struct hnc_tree {
    xmlDocPtr document;
    xmlNodePtr *nodes;
};

typedef struct {
    hnc_xpath_events events;
    void *context;
    int fault_offset;
    bool is_out_of_operations;
} evaluation;

hnc_tree *hnc_tree_create(int node_count) {
    pthread_once(&initialized, xmlInitParser);
    hnc_tree *tree = calloc(1, sizeof *tree);
    if (tree == NULL) return NULL;
    tree->document = htmlNewDocNoDtD(NULL, NULL);
    tree->nodes = calloc((size_t)node_count, sizeof *tree->nodes);
    if (tree->document == NULL || tree->nodes == NULL) {
        hnc_tree_free(tree);
        return NULL;
    }
    tree->nodes[0] = (xmlNodePtr)tree->document;
    return tree;
}

static bool attach(hnc_tree *tree, xmlNodePtr child, int node, int parent) {
    if (child == NULL) return false;
    child->_private = (void *)(intptr_t)node;
    tree->nodes[node] = xmlAddChild(tree->nodes[parent], child);
    return tree->nodes[node] != NULL;
}

bool hnc_tree_add_element(hnc_tree *tree, int node, int parent, const char *name) {
    return attach(tree, xmlNewDocNode(tree->document, NULL, BAD_CAST name, NULL), node, parent);
}

bool hnc_tree_add_attribute(hnc_tree *tree, int node, const char *name, const char *value) {
    return xmlNewProp(tree->nodes[node], BAD_CAST name, BAD_CAST value) != NULL;
}

bool hnc_tree_add_text(hnc_tree *tree, int node, int parent, const char *text) {
    return attach(tree, xmlNewDocText(tree->document, BAD_CAST text), node, parent);
}

// Without these marks, each sort of a result walks the tree.
void hnc_tree_finish(hnc_tree *tree) { xmlXPathOrderDocElems(tree->document); }

void hnc_tree_free(hnc_tree *tree) {
    xmlFreeDoc(tree->document);
    free(tree->nodes);
    free(tree);
}

static bool has_word(const char *list, const char *word) {
    size_t wanted = strlen(word);
    for (list += strspn(list, spaces); *list != 0; list += strspn(list, spaces)) {
        size_t length = strcspn(list, spaces);
        if (length == wanted && memcmp(list, word, length) == 0) return true;
        list += length;
    }
    return false;
}

// parsel's has-class("a", "b").
static void has_class(xmlXPathParserContextPtr parser, int count) {
    xmlChar *classes = xmlGetNoNsProp(parser->context->node, BAD_CAST "class");
    bool has_all = classes != NULL && count > 0;
    for (int index = 0; index < count; index++) {
        xmlChar *name = xmlXPathPopString(parser);
        has_all = has_all && name != NULL && has_word((const char *)classes, (const char *)name);
        xmlFree(name);
    }
    xmlFree(classes);
    xmlXPathReturnBoolean(parser, has_all);
}

// parsel's re:test(text, pattern, flags).
static void test_pattern(xmlXPathParserContextPtr parser, int count) {
    if (count != 2 && count != 3) {
        xmlXPathErr(parser, XPATH_INVALID_ARITY);
        return;
    }
    evaluation *state = parser->context->userData;
    xmlChar *flags = count == 3 ? xmlXPathPopString(parser) : xmlStrdup(BAD_CAST "");
    xmlChar *pattern = xmlXPathPopString(parser);
    xmlChar *text = xmlXPathPopString(parser);
    xmlXPathReturnBoolean(parser, flags && pattern && text && state->events.test(state->context, text, pattern, flags));
    xmlFree(flags);
    xmlFree(pattern);
    xmlFree(text);
}

static void note_error(void *context, const xmlError *error) {
    evaluation *state = context;
    if (state->fault_offset < 0) state->fault_offset = error->int1;
    int code = error->code - XML_XPATH_EXPRESSION_OK;
    if (code == XPATH_OP_LIMIT_EXCEEDED) state->is_out_of_operations = true;
}

static void stay_silent(void *context, const char *message, ...) {
    (void)context;
    (void)message;
}

static xmlXPathContextPtr new_engine(xmlDocPtr document, evaluation *state) {
    pthread_once(&initialized, xmlInitParser);
    xmlXPathContextPtr engine = xmlXPathNewContext(document);
    if (engine == NULL) return NULL;
    engine->userData = state;
    engine->error = (xmlStructuredErrorFunc)note_error;
    xmlXPathRegisterFunc(engine, BAD_CAST "has-class", has_class);
    xmlXPathRegisterNs(engine, BAD_CAST "re", patterns_namespace);
    xmlXPathRegisterFuncNS(engine, BAD_CAST "test", patterns_namespace, test_pattern);
    return engine;
}

int hnc_xpath_fault(const char *expression) {
    evaluation state = {.fault_offset = -1};
    xmlXPathContextPtr engine = new_engine(NULL, &state);
    if (engine == NULL) return 0;
    engine->flags = XML_XPATH_CHECKNS | XML_XPATH_NOVAR;
    xmlXPathCompExprPtr compiled = xmlXPathCtxtCompile(engine, BAD_CAST expression);
    if (compiled == NULL && state.fault_offset < 0) state.fault_offset = 0;
    xmlXPathFreeCompExpr(compiled);
    xmlXPathFreeContext(engine);
    return state.fault_offset;
}

static void report(xmlXPathObjectPtr result, evaluation *state) {
    if (result->type != XPATH_NODESET) {
        xmlChar *text = xmlXPathCastToString(result);
        if (text != NULL) state->events.value(state->context, text);
        xmlFree(text);
        return;
    }
    for (int index = 0; index < xmlXPathNodeSetGetLength(result->nodesetval); index++) {
        xmlNodePtr node = result->nodesetval->nodeTab[index];
        if (node->type == XML_ATTRIBUTE_NODE) {
            state->events.node(state->context, (int)(intptr_t)node->parent->_private, node->name);
        } else if (node->type == XML_ELEMENT_NODE || node->type == XML_TEXT_NODE) {
            state->events.node(state->context, (int)(intptr_t)node->_private, NULL);
        }
    }
}

hnc_xpath_status hnc_xpath_evaluate(hnc_tree *tree, const char *expression, int from, unsigned long operations,
                                    hnc_xpath_events events, void *context) {
    evaluation state = {.events = events, .context = context, .fault_offset = -1};
    xmlXPathContextPtr engine = new_engine(tree->document, &state);
    if (engine == NULL) return hnc_xpath_invalid;
    engine->node = tree->nodes[from];
    engine->contextSize = 1;
    engine->proximityPosition = 1;
    engine->opLimit = operations;

    // Some faults bypass the engine's handler, and would be printed. The host program keeps its own handler.
    xmlGenericErrorFunc host_handler = xmlGenericError;
    void *host_context = xmlGenericErrorContext;
    xmlSetGenericErrorFunc(NULL, stay_silent);
    xmlXPathObjectPtr result = xmlXPathEval(BAD_CAST expression, engine);
    xmlSetGenericErrorFunc(host_context, host_handler);

    // A simple path is streamed, and then gives what it has found so far with no error.
    state.is_out_of_operations = state.is_out_of_operations || engine->opCount >= operations;
    bool is_done = result != NULL && state.fault_offset < 0 && !state.is_out_of_operations;
    if (is_done) report(result, &state);
    xmlXPathFreeObject(result);
    xmlXPathFreeContext(engine);
    if (state.is_out_of_operations) return hnc_xpath_out_of_operations;
    return is_done ? hnc_xpath_done : hnc_xpath_invalid;
}
