#include <random>

unsigned long long draw(std::mt19937_64 &engine) { return engine(); }
