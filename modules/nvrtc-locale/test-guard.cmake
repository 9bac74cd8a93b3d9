use(locales)
write_project(
  CXX
  [[
find_package(CudaQuirks REQUIRED)
add_executable(app locale_guard.cpp)
target_link_libraries(app CudaQuirks::headers pthread)
set_target_properties(app PROPERTIES CXX_STANDARD 11)
]]
)
configure(build)
build(build)
run(
  "${cmake}" -E env "LOCPATH=${tools}/locales" LC_ALL=de_DE.UTF-8 build/app
  PRINTS "UTF-8 1,5 leaked 0 "
)
