# variants: told followed
# tier2: followed
# Two modules that two GCCs build share no type. The configure says so, and its remedy cures it.
use(cuda-11.8 gcc-11 pybind11-2.10.1 python-3.9)
set(common "#include <pybind11/pybind11.h>\nstruct Coin { int worth = 5; };\n")
file(
  WRITE "${src}/mint.cpp"
  "${common}PYBIND11_MODULE(mint, m) { pybind11::class_<Coin>(m, \
\"Coin\").def(pybind11::init<>()); }"
)
file(
  WRITE "${src}/shop.cu"
  "${common}PYBIND11_MODULE(shop, m) { m.def(\"worth\", [](Coin &c) { return c.worth; }); }"
)
write_project(
  "CXX CUDA"
  [[
set(CMAKE_SHARED_MODULE_PREFIX "")
add_library(mint MODULE mint.cpp)
target_include_directories(mint SYSTEM PRIVATE ${FOLDERS})
add_library(shop MODULE ${SHOP})
if(SHOP STREQUAL "shop.cu")
  target_include_directories(shop SYSTEM PRIVATE ${FOLDERS})
endif()
]]
  "set(FOLDERS \"${pybind11}/include\" \"${python_include}\")"
)
copy_sources("${src}" kernel.cu)
configure(two QUIRKS -DSHOP=kernel.cu SILENT "CudaQuirks")
configure(two -DSHOP=shop.cu PRINTS "host-compiler-pybind11: unfixed.*-DCMAKE_CXX_COMPILER")
configure(one QUIRKS -DSHOP=shop.cu "-DCMAKE_CXX_COMPILER=${host}" SILENT "CudaQuirks")
if(variant STREQUAL "followed")
  set(script "import mint, shop\nprint(shop.worth(mint.Coin()))")
  build(two)
  run("${cmake}" -E chdir two "${python}" -c "${script}" FAILS "incompatible function arguments")
  build(one)
  run("${cmake}" -E chdir one "${python}" -c "${script}" PRINTS "^5")
endif()
