# tier2: all
# What cannot be told is left alone and named; code that builds only when garbled goes on building.
use(cuda-11.8 gcc-11)
set(
  base
  [[
template <class V> struct Base { virtual operator int() { return 0; } };
template <class V> struct Derived : Base<V> { operator int() override { return 1; } };
]]
)
# nvcc writes the parameters of a kernel twice, so the calls cannot be counted.
file(
  WRITE "${src}/mixed.cu"
  "${base}"
  [[
template <class V> int f(Base<V> &b) {
  if (b.operator int()) return 9;
  return 0;
}
template <class V> __global__ void k(V b, decltype(b.operator int() + b.V::operator int()) n) {}
int main() { Derived<char> d; return f<char>(d); }
]]
)
file(
  WRITE "${src}/ambiguous.cu"
  [[
enum Kind : int;
template <Kind k> struct Tag {};
template <Kind k> int f(Tag<k>, long) { return 1; }
template <class T> int f(T, int) { return 7; }
enum Kind : int { first };
int main() { return f(Tag<first>(), 'a'); }
]]
)
file(WRITE "${src}/early.cu" "#include \"generated.h\"\n#include \"ambiguous.cu\"\n")
write_project(CUDA "add_library(early OBJECT early.cu)")
configure(build QUIRKS PRINTS "whether early will hit it cannot be told.*ENABLE=garbled-templates")
expect_status(build garbled-templates advisory)
configure(build -DCUDA_QUIRKS_ENABLE=garbled-templates PRINTS "garbled-templates: fixed")

write_project(CUDA "add_executable(mixed mixed.cu)\nadd_executable(ambiguous ambiguous.cu)")
configure(build)
build(build --target mixed PRINTS "mixed.cu:7: warning: CudaQuirks: cannot tell whether nvcc")
run(build/mixed STATUS 9)
build(build --target ambiguous PRINTS "ambiguous.cu:3: warning: .* not repaired, .* is ambiguous")
run(build/ambiguous STATUS 7)
