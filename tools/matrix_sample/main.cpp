#include <string>

double five(const std::string &how);

int main() { return five("thrust") == 5 && five("simd") == 5 && five("random") == 5 ? 0 : 1; }
