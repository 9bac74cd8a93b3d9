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
  WRITE "${src}/trapped.cu"
  [[
__attribute__((error("trapped"))) int trap();
enum Kind : int;
template <Kind k> struct Tag {};
template <Kind k> int f(Tag<k>) { return trap(); }
inline int f(...) { return 7; }
enum Kind : int { first };
int main() { return f(Tag<first>()); }
]]
)
write_project(CUDA "add_executable(mixed mixed.cu)\nadd_executable(trapped trapped.cu)")
configure(build QUIRKS)
build(build --target mixed PRINTS "mixed.cu:7: warning: CudaQuirks: cannot tell whether nvcc")
run(build/mixed STATUS 9)
build(build --target trapped PRINTS "trapped.cu:4: warning: .* not repaired, .* trapped")
run(build/trapped STATUS 7)
