#include <vector_types.h>
#pragma GCC diagnostic error "-Wdeprecated-declarations"

double first(const double4 *vector) { return vector->x; }
