# variants: glibc-2.41 glibc-2.43
# tier2: glibc-2.41
# Debian's package: nvcc is a wrapper, and the headers lie in /usr/include beside glibc's. They are
# system headers there, in which nvcc tolerates the clash; the overlay must work all the same.
use(cuda-11.8 gcc-11)
need(${variant})
set(sysroot "${work}/sysroot")
run(cp -a "${tools}/${variant}" "${sysroot}")
run(cp -a "${toolkit}/include" "${sysroot}/usr/")
file(MAKE_DIRECTORY "${work}/private/bin")
run(cp -a "${toolkit}/bin" "${work}/private/")
foreach(name nvvm lib64)
  file(CREATE_LINK "${toolkit}/${name}" "${work}/private/${name}" SYMBOLIC)
endforeach()
file(STRINGS "${toolkit}/bin/nvcc.profile" profile REGEX "^[^I]")
list(JOIN profile "\n" profile)
file(WRITE "${work}/private/bin/nvcc.profile" "${profile}\n")
script("${work}/bin/nvcc" "exec '${work}/private/bin/nvcc' \"$@\"")
script("${work}/bin/g++" "exec '${host}' '--sysroot=${sysroot}' \"$@\"")
write_project(CUDA "add_library(code OBJECT math.cu)")
list(
  APPEND lane
  "-DCMAKE_CUDA_COMPILER=${work}/bin/nvcc"
  "-DCMAKE_CUDA_HOST_COMPILER=${work}/bin/g++"
)
configure(without)
configure(with QUIRKS)
expect_status(with glibc-math absent probe)
expect_same_commands(without with)
build(with)
configure(assumed QUIRKS -DCUDA_QUIRKS_PROBE=NONE PRINTS "glibc-math: fixed")
build(assumed)
