/* Saves and restores the thread's and the global locale around a call into NVRTC. C and C++.
 *
 * Calls may overlap. The first one in saves the global locale and the last one out restores it,
 * so the lock is never held during a compile. */
#pragma once
#pragma GCC system_header

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct cuda_quirks_locale_state {
  pthread_mutex_t mutex;
  unsigned calls;
  char *global;
};

#ifdef __cplusplus
/* GCC makes this one object in the whole process, even across modules loaded with RTLD_LOCAL. */
__attribute__((visibility("default"))) inline cuda_quirks_locale_state *cuda_quirks_locale_v1() {
  static cuda_quirks_locale_state state = {PTHREAD_MUTEX_INITIALIZER, 0, NULL};
  return &state;
}
#else
__attribute__((weak,
               visibility("default"))) struct cuda_quirks_locale_state cuda_quirks_locale_c_v1 = {
    PTHREAD_MUTEX_INITIALIZER, 0, NULL};
#define cuda_quirks_locale_v1() (&cuda_quirks_locale_c_v1)
#endif

/* Returns the thread's locale, to be given to cuda_quirks_locale_leave on the same thread. */
static __inline__ locale_t cuda_quirks_locale_enter(void) {
  struct cuda_quirks_locale_state *state = cuda_quirks_locale_v1();
  pthread_mutex_lock(&state->mutex);
  if (state->calls++ == 0) {
    const char *name = setlocale(LC_ALL, NULL);
    state->global = name ? strdup(name) : NULL;
  }
  pthread_mutex_unlock(&state->mutex);
  return uselocale((locale_t)0);
}

static __inline__ void cuda_quirks_locale_leave(locale_t thread) {
  struct cuda_quirks_locale_state *state = cuda_quirks_locale_v1();
  pthread_mutex_lock(&state->mutex);
  if (--state->calls == 0 && state->global) {
    if (strcmp(state->global, setlocale(LC_ALL, NULL)) != 0) setlocale(LC_ALL, state->global);
    free(state->global);
    state->global = NULL;
  }
  pthread_mutex_unlock(&state->mutex);
  /* Last, because this also refreshes the character tables that glibc keeps for the thread. */
  uselocale(thread);
}
