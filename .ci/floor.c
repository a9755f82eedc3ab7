// Reads each file that is named on standard input, and runs libxml2's tokenizer over it with empty callbacks.
#include "HNCBridge.h"

#include <stdio.h>
#include <string.h>

static void start(void *context, const unsigned char *name, const unsigned char **attributes) {}
static void end(void *context, const unsigned char *name) {}
static void text(void *context, const unsigned char *bytes, int count) {}

int main(void) {
    static unsigned char page[32 << 20];
    char path[4096];
    while (fgets(path, sizeof path, stdin)) {
        path[strcspn(path, "\n")] = 0;
        FILE *file = fopen(path, "rb");
        if (file == NULL) return perror(path), 1;
        int count = (int)fread(page, 1, sizeof page, file);
        fclose(file);
        void *parser;
        hnc_parse(page, count, (hnc_events){start, end, text}, page, &parser);
    }
}
