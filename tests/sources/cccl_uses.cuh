// What the programs of tests/harness/cccl_programs.cmake start with.
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/execution_policy.h>
#include <thrust/functional.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/limits.h>
#include <thrust/logical.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/scan.h>
#include <thrust/transform.h>
#include <thrust/type_traits/remove_cvref.h>
#include <thrust/type_traits/void_t.h>

#include <cub/iterator/arg_index_input_iterator.cuh>
#include <cub/iterator/constant_input_iterator.cuh>
#include <cub/iterator/counting_input_iterator.cuh>
#include <cub/iterator/discard_output_iterator.cuh>
#include <cub/iterator/transform_input_iterator.cuh>
#include <cub/thread/thread_operators.cuh>
#include <cub/util_math.cuh>

#ifdef ON_A_GPU
#include <thrust/device_vector.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>
#include <cub/cub.cuh>
#endif

#include <cmath>
#include <cstdio>
#include <sstream>
#include <type_traits>

#define ANYWHERE __host__ __device__
// Prints the type and the value of an expression. nvcc garbles a decltype among template arguments.
#define SHOW(...)                          \
  do {                                     \
    using Shown = decltype((__VA_ARGS__)); \
    show<Shown>(__VA_ARGS__);              \
  } while (false)
#define TEXT_OF(...) #__VA_ARGS__
#define EXPANDED(...) TEXT_OF(__VA_ARGS__)

// Prints the category, the sort and the size of a type.
template <class Type>
ANYWHERE void describe() {
  using Bare = std::remove_reference_t<Type>;
  printf(" %s%s%s%s%d%s%s", std::is_const<Bare>::value ? "const-" : "",
         std::is_volatile<Bare>::value ? "volatile-" : "", std::is_enum<Bare>::value ? "enum-" : "",
         std::is_same<std::remove_cv_t<Bare>, bool>::value ? "bool"
         : std::is_floating_point<Bare>::value             ? "float"
         : std::is_signed<Bare>::value                     ? "signed"
         : std::is_unsigned<Bare>::value                   ? "unsigned"
                                                           : "other",
         int(sizeof(Bare)), std::is_lvalue_reference<Type>::value ? "&" : "",
         std::is_rvalue_reference<Type>::value ? "&&" : "");
}

template <class Type>
ANYWHERE void show(double value) {
  describe<Type>();
  printf("=%.17g", value);
}

template <class Type>
ANYWHERE bool is_enumerator(Type) {
  return std::is_enum<Type>::value;
}

THRUST_NAMESPACE_BEGIN
template <class Type>
ANYWHERE bool found_by_argument(Type) {
  return true;
}
THRUST_NAMESPACE_END

template <class Type>
void stream(const Type &value) {
  std::ostringstream text;
  text << value;
  printf(" '%s'", text.str().c_str());
}

// They declare one result and return another, or declare none.
template <class Declared, class Returned>
struct Halve : thrust::unary_function<double, Declared> {
  ANYWHERE Returned operator()(double value) const { return Returned(value / 2); }
};
template <class Declared, class Returned>
struct HalveOwn {
  typedef Declared result_type;
  ANYWHERE Returned operator()(double value) const { return Returned(value / 2); }
};
template <class Returned>
struct HalvePlain {
  ANYWHERE Returned operator()(double value) const { return Returned(value / 2); }
};
template <class Value>
struct Same : thrust::unary_function<Value, Value> {
  ANYWHERE const Value &operator()(const Value &value) const { return value; }
};
template <class Declared>
struct Add : thrust::binary_function<double, double, Declared> {
  ANYWHERE double operator()(double first, double second) const { return first + second; }
};

struct KeyPlusValue {
  template <class Pair>
  ANYWHERE double operator()(Pair pair) const {
    return pair.key + double(pair.value);
  }
};

// They take more than they declare.
template <class Declared>
struct Whole : thrust::unary_function<Declared, bool> {
  ANYWHERE bool operator()(double value) const { return value == int(value); }
};
template <class First, class Second>
struct Below : thrust::binary_function<First, Second, bool> {
  ANYWHERE bool operator()(double first, double second) const { return first < second; }
};
struct Toggle : thrust::unary_function<int, bool> {
  int calls = 0;
  ANYWHERE bool operator()(int) { return ++calls % 2; }
};

// Of two that tie, the tag shows which was chosen.
struct Ranked {
  int rank, tag;
  ANYWHERE bool operator<(const Ranked &other) const { return rank < other.rank; }
  ANYWHERE bool operator>(const Ranked &other) const { return rank > other.rank; }
};
struct OnlyGreater {
  int rank;
  ANYWHERE bool operator>(const OnlyGreater &other) const { return rank > other.rank; }
};

struct Limited {
  int value;
};
template <>
struct std::numeric_limits<Limited> {
  static constexpr Limited max() { return {77}; }
};

#ifdef ON_A_GPU
template <class Type>
void show_all(const thrust::device_vector<Type> &values) {
  describe<Type>();
  for (Type value : values) printf(" %.17g", double(value));
}

template <class Type>
thrust::device_vector<Type> on_gpu(std::initializer_list<double> values) {
  return std::vector<Type>(values.begin(), values.end());
}

// The temporary storage of one of CUB's algorithms.
struct Scratch {
  thrust::device_vector<char> bytes = thrust::device_vector<char>(1 << 20);
  size_t size = bytes.size();
  void *data = bytes.data().get();
};
#endif
