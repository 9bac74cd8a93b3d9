# An installed static library is safe if either it or its consumer was built with us.
use(cuda-11.8 locales)
set(ENV{LOCPATH} "${tools}/locales:/usr/lib/locale")
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
add_library(jit STATIC compile.cpp)
target_link_libraries(jit PRIVATE CUDA::nvrtc)
install(TARGETS jit EXPORT jit)
install(EXPORT jit FILE JitConfig.cmake DESTINATION lib/cmake/Jit)
]]
)
configure(fixed QUIRKS)
configure(plain)
foreach(name fixed plain)
  build(${name})
  run("${cmake}" --install ${name} --prefix "${work}/${name}-prefix")
  file(READ "${work}/${name}-prefix/lib/cmake/Jit/JitConfig.cmake" ${name})
endforeach()
expect_equal("${fixed}" "${plain}")

write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
find_package(Jit REQUIRED)
add_executable(app locale_main.cpp)
target_link_libraries(app jit pthread)
]]
)
configure(first "-DCMAKE_PREFIX_PATH=${work}/fixed-prefix")
configure(second QUIRKS "-DCMAKE_PREFIX_PATH=${work}/plain-prefix")
foreach(name first second)
  build(${name})
  run(
    "${cmake}" -E env LC_ALL=de_DE.UTF-8 ${name}/app
    PRINTS "works: UTF-8 1,5.*threads: UTF-8 1,5"
  )
endforeach()
