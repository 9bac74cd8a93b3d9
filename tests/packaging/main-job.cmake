# variants: moved-install archive git wheel
# tier2: moved-install archive git
# Each kind of package builds and runs the pybind11 example with nvcc 11.8, outside the checkout.
use(cuda-11.8 gcc-11 pybind11-2.10.0 python-3.9)
file(COPY "${root}/examples/pybind11/" DESTINATION "${src}")
list(APPEND lane "-Dpybind11_DIR=${pybind11}/share/cmake/pybind11")
list(FILTER lane EXCLUDE REGEX "CUDAToolkit_ROOT")

if(variant STREQUAL "wheel")
  run("${python}" -m venv venv)
  run(venv/bin/python -m pip install --quiet build)
  # This builds the sdist, and the wheel from that.
  run(
    venv/bin/python -m build --outdir dist "${root}"
    PRINTS "cuda_quirks-[.0-9]+.tar.gz and cuda_quirks-[.0-9]+-py3-none-any.whl"
  )
  file(
    WRITE "${src}/pyproject.toml"
    [[
[build-system]
requires = ["scikit-build-core", "cuda-quirks"]
build-backend = "scikit_build_core.build"
[project]
name = "lengths"
version = "1"
]]
  )
  list(JOIN lane " " arguments)
  set(ENV{CMAKE_ARGS} "${arguments}")
  file(GLOB wheel "${work}/dist/*.whl")
  run(venv/bin/python -m pip install --find-links dist "${src}" "${wheel}")
  expect_example_adds(venv/bin/python)
  run(venv/bin/cuda-quirks list PRINTS "opaque-enum-cast")

  # The other routes of docs/packaging.md.
  set(ENV{PATH} "${work}/venv/bin:$ENV{PATH}")
  write_project(NONE "find_package(CudaQuirks REQUIRED)\nmessage(STATUS \"in \${CudaQuirks_DIR}\")")
  run("${cmake}" -S src -B found -GNinja PRINTS "in ${work}/venv/share/cmake/CudaQuirks")
  run(cuda-quirks --cmake-dir)
  string(STRIP "${output}" printed)
  foreach(folder IN ITEMS "${printed}" "${work}/venv/share/cmake/CudaQuirks")
    file(REMOVE_RECURSE "${work}/routed")
    run("${cmake}" -S src -B routed -GNinja --toolchain "${folder}/CudaQuirksToolchain.cmake")
    expect_status(routed opaque-enum-cast skipped)
  endforeach()
  return()
elseif(variant STREQUAL "git")
  need_program(git git)
  file(
    COPY "${root}/CMakeLists.txt" "${root}/cmake" "${root}/modules" "${root}/patches" "${root}/src"
    DESTINATION "${work}/origin"
  )
  run("${git}" -C origin init -q -b main)
  run("${git}" -C origin add .)
  run("${git}" -C origin -c user.name=test -c user.email=test commit -qm package)
  file(READ "${src}/CMakeLists.txt" text)
  set(
    fetch
    "include(FetchContent)\nFetchContent_Declare(CudaQuirks GIT_REPOSITORY file://${work}/origin \
GIT_TAG main)"
  )
  string(
    REPLACE "find_package(CudaQuirks REQUIRED)"
    "${fetch}\nFetchContent_MakeAvailable(CudaQuirks)"
    text
    "${text}"
  )
  file(WRITE "${src}/CMakeLists.txt" "${text}")
else()
  run("${cmake}" -S "${root}" -B package -GNinja -DBUILD_TESTING=OFF)
  if(variant STREQUAL "archive")
    build(package --target package)
    file(GLOB archive "${work}/package/cuda-quirks-*.tar.gz")
    file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${work}/unpacked")
    file(GLOB prefix "${work}/unpacked/*")
  else()
    set(prefix "${work}/prefix")
    run("${cmake}" --install package --prefix "${prefix}")
  endif()
  file(RENAME "${prefix}" "${work}/moved here")
  run("${work}/moved here/bin/cuda-quirks" list PRINTS "opaque-enum-cast")
  list(APPEND lane -UCudaQuirks_DIR "-DCMAKE_PREFIX_PATH=${work}/moved here")
endif()
configure(build "-DPython_EXECUTABLE=${python}" PRINTS "opaque-enum-cast: fixed")
run(grep -c "${root}/cmake/" build/build.ninja STATUS 1)
build(build)
expect_example_adds(
  "${cmake}"
  -E
  chdir
  build
  "${python}"
)
