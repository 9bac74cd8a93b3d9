# Spack has not run this. Its compilers are symlinks to one script, which picks the real compiler
# from its own name and the environment, and adds the folders of dependencies.
use(cuda-11.8 gcc-11 pybind11-2.10.0 python-3.9)
script(
  "${work}/spack/cc"
  [[
case $(basename "$0") in g++) real=$SPACK_CXX ;; *) real=$SPACK_CC ;; esac
: "${real:?the Spack compiler must be run from Spack}"
case " $* " in
  *" -c "* | *" -E "* | *" -M "*) ;;
  *) set -- "$@" "-Wl,-rpath,$SPACK_RPATH_DIRS" ;;
esac
exec "$real" "$@" -isystem "$SPACK_INCLUDE_DIRS"]]
)
foreach(name gcc g++)
  file(CREATE_LINK cc "${work}/spack/${name}" SYMBOLIC)
endforeach()
set(ENV{SPACK_CXX} "${host}")
set(ENV{SPACK_CC} "${tools}/gcc-11/bin/gcc")
set(ENV{SPACK_INCLUDE_DIRS} "${pybind11}/include")
set(ENV{SPACK_RPATH_DIRS} "${toolkit}/lib64")
set(ENV{CXX} "${work}/spack/g++")
set(ENV{CUDAHOSTCXX} "${work}/spack/g++")
set(lane "-DCMAKE_CUDA_COMPILER=${nvcc}" "-DPYTHON=${python_include}" -DCMAKE_BUILD_TYPE=Debug)

# Nothing but the wrapper knows where pybind11 is.
write_project(
  "CXX CUDA"
  "add_library(module OBJECT old_operators.cu)\ntarget_include_directories(module PRIVATE \
\${PYTHON})"
)
configure(build "-DCMAKE_PROJECT_INCLUDE_BEFORE=${root}/cmake/CudaQuirksInject.cmake")
build(build PRINTS "opaque-enum-cast: fixed")
