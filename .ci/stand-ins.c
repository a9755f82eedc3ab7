// What the packaged binary has in place of libraries, so that it starts on any Linux.
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// libcurl. Only fetching needs it, and the system's own knows where that system keeps its certificates.

static void *curl;

static void open_curl(void) {
    curl = dlopen("libcurl.so.4", RTLD_NOW);
    if (!curl) curl = dlopen("libcurl-gnutls.so.4", RTLD_NOW);
}

static void *find(const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_curl);
    void *function = curl ? dlsym(curl, name) : NULL;
    if (function) return function;
    fputs("hncontract: the network needs libcurl 7.81 or later; install the package curl\n", stderr);
    _exit(2);
}

// Each takes at most six integers or pointers, which Linux passes alike to any function on x86-64 and Arm.
#define FORWARD(name)                                                                                                  \
    void *name(void *first, void *second, void *third, void *fourth, void *fifth, void *sixth) {                       \
        return ((void *(*)(void *, ...))find(#name))(first, second, third, fourth, fifth, sixth);                      \
    }

FORWARD(curl_easy_cleanup)
FORWARD(curl_easy_getinfo)
FORWARD(curl_easy_init)
FORWARD(curl_easy_pause)
FORWARD(curl_easy_setopt)
FORWARD(curl_easy_strerror)
FORWARD(curl_free)
FORWARD(curl_global_init)
FORWARD(curl_multi_add_handle)
FORWARD(curl_multi_assign)
FORWARD(curl_multi_cleanup)
FORWARD(curl_multi_info_read)
FORWARD(curl_multi_init)
FORWARD(curl_multi_remove_handle)
FORWARD(curl_multi_setopt)
FORWARD(curl_multi_socket_action)
FORWARD(curl_slist_append)
FORWARD(curl_slist_free_all)
FORWARD(curl_url)
FORWARD(curl_url_get)
FORWARD(curl_url_set)
FORWARD(curl_version)
FORWARD(curl_version_info)

// Only the Foundation of the toolchain for Debian 12 names these.
FORWARD(curl_ws_meta)
FORWARD(curl_ws_recv)
FORWARD(curl_ws_send)

// libstdc++ names this, and glibc has it only from 2.36 on.
unsigned arc4random(void) {
    unsigned value;
    if (getentropy(&value, sizeof value)) abort();
    return value;
}

// ICU, which is 30 MB. libxml2 asks it only for rare encodings, and we give it nothing but UTF-8.

#define JOINED(name, major) name##_##major
#define VERSIONED(name, major) JOINED(name, major)
#define ICU(name) VERSIONED(name, ICU_MAJOR)

void *ICU(ucnv_open)(const char *encoding, int *status) {
    const int unsupported = 16;
    *status = unsupported;
    return NULL;
}

// Without an open converter these are never called.
void ICU(ucnv_close)(void) {}
void ICU(ucnv_convertEx)(void) {}
void ICU(ucnv_setFromUCallBack)(void) {}
void ICU(ucnv_setToUCallBack)(void) {}
void ICU(UCNV_FROM_U_CALLBACK_STOP)(void) {}
void ICU(UCNV_TO_U_CALLBACK_STOP)(void) {}
