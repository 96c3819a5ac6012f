// Mesa is unloaded before the leak check, which then takes what its globals hold for leaks, with no name to suppress
// them by. So under the sanitizers this takes the C library's place, and nothing is unloaded.
extern "C" [[gnu::visibility("default")]] int dlclose(void* /*library*/) {
    return 0;
}
