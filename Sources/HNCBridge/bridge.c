#include "HNCBridge.h"

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>
#include <pthread.h>
#include <string.h>

static const int options = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET;

// libxml2 compares each attribute of a tag with all before it, so the room for distinct names bounds that cost.
static const size_t name_bytes_limit = 64000;

static pthread_once_t initialized = PTHREAD_ONCE_INIT;

// Once there is no room for a name, libxml2 2.9 to 2.12 reads the same tag again and again.
static void stop_when_full(void *context, const xmlError *error) {
    (void)context;
    if (error->code == XML_ERR_NO_MEMORY) hnc_stop(error->ctxt);
}

bool hnc_parse(const unsigned char *bytes, int count, hnc_events events, void *context, void **parser) {
    pthread_once(&initialized, xmlInitParser);
    htmlParserCtxtPtr state = htmlCreateMemoryParserCtxt((const char *)bytes, count);
    if (state == NULL) return false;

    htmlCtxtUseOptions(state, options | HTML_PARSE_IGNORE_ENC);
    memset(state->sax, 0, sizeof *state->sax);
    state->sax->startElement = events.start;
    state->sax->endElement = events.end;
    state->sax->characters = events.text;
    state->sax->ignorableWhitespace = events.text;
    state->sax->cdataBlock = events.text;
    state->sax->initialized = XML_SAX2_MAGIC;
    state->sax->serror = (xmlStructuredErrorFunc)stop_when_full;
    state->userData = context;
    xmlDictSetLimit(state->dict, name_bytes_limit);

    // HN declares no charset, and libxml2 would guess Latin-1.
    xmlSwitchEncoding(state, XML_CHAR_ENCODING_UTF8);
    if (state->encoding == NULL) state->encoding = xmlStrdup(BAD_CAST "UTF-8");

    *parser = state;
    htmlParseDocument(state);
    *parser = NULL;
    // With no room for a name, libxml2 drops the tag and carries on.
    bool finished = state->errNo != XML_ERR_NO_MEMORY && xmlDictGetUsage(state->dict) <= name_bytes_limit;
    htmlFreeParserCtxt(state);
    return finished;
}

void hnc_stop(void *parser) {
    if (parser == NULL) return;
    // xmlStopParser frees the input while the HTML parser still reads it. Skipping to the end is safe.
    htmlParserCtxtPtr state = parser;
    state->input->cur = state->input->end;
}

void hnc_build_reference_tree(const unsigned char *bytes, int count) {
    pthread_once(&initialized, xmlInitParser);
    xmlFreeDoc(htmlReadMemory((const char *)bytes, count, NULL, "UTF-8", options));
}
