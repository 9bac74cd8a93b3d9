# variants: make/1-1 cmake/1-1 autoconf/1-1 make/2-6 cmake/2-6 autoconf/2-4 meson/1-4 setuptools/1-3
# tier2: make/2-6 cmake/2-6 autoconf/2-4 meson/1-4 setuptools/1-3
# A healthy project, made from a seed, is built and installed bare and under `cuda-quirks build`.
# With our folder deleted, the two installed trees are the same, and run.
include("${root}/tests/harness/healthy_projects.cmake")
string(REGEX MATCH "(.*)/(.*)-(.*)" ignored "${variant}")
set(system ${CMAKE_MATCH_1})
set(path "$ENV{PATH}")
foreach(seed RANGE ${CMAKE_MATCH_2} ${CMAKE_MATCH_3})
  set(ENV{PATH} "${path}")
  file(REMOVE_RECURSE "${work}/bare" "${work}/ours")
  foreach(name IN ITEMS bare ours)
    # Both are built and installed in one place, as objects may name it.
    file(REMOVE_RECURSE "${src}")
    write_healthy_project(${system} ${seed})
    if(name STREQUAL "bare")
      run(sh -ec "cd src && . ./steps")
    else()
      repaired(sh -ec "cd src && . ./steps" SILENT "CudaQuirks: [-a-z]+: (un)?fixed")
    endif()
    file(REMOVE_RECURSE "${work}/cuda-quirks")
    run(sh -ec "cd prefix && . ../src/use" PRINTS "sum 42, old no, runtime 1[23]0")
    describe_tree(${name} "${work}/prefix")
    file(RENAME "${work}/prefix" "${work}/${name}")
  endforeach()
  expect_equal("${seed}: ${ours}" "${seed}: ${bare}")
  expect_no_match("${ours}" "${work}/cuda-quirks")
endforeach()
