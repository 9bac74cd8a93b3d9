#include <npp.h>

int main() { return nppGetStream() ? 1 : 0; }
