# A quirk that ships is edited, and another is added, in a copy of the package. The index is then
# stale, and is not believed; nor is a missing one missed.
file(
  COPY "${root}/cmake" "${root}/modules" "${root}/patches" "${root}/src"
  DESTINATION "${work}/copy"
)
set(modules "${work}/copy/modules")
write_project(NONE "include(\"${work}/copy/cmake/CudaQuirks.cmake\")")
configure(build)
file(COPY "${modules}/static-not-pic/" DESTINATION "${modules}/added")
configure(build)
expect_status(build added skipped)
file(REMOVE_RECURSE "${modules}/added")
file(APPEND "${modules}/static-not-pic/quirk.cmake" "message(STATUS \"it was read\")\n")
configure(build PRINTS "it was read")
file(REMOVE "${modules}/index.txt")
configure(build PRINTS "it was read")
