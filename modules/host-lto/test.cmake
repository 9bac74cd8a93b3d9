# variants: debian fedora arch findcuda build
# tier2: debian arch findcuda build
# Each distribution's default flags, given to nvcc as they are.
set(
  debian
  "-g -O2 -ffile-prefix-map=/build=. -flto=auto -ffat-lto-objects -fstack-protector-strong \
-Wformat \
-Werror=format-security -fcf-protection -Wdate-time -D_FORTIFY_SOURCE=2"
)
set(
  fedora
  "-O2 -flto=auto -ffat-lto-objects -fexceptions -g -grecord-gcc-switches -pipe -Wall \
-Werror=format-security -Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=3 -Wp,-D_GLIBCXX_ASSERTIONS \
-fstack-protector-strong -m64 -march=x86-64 -mtune=generic -fasynchronous-unwind-tables \
-fstack-clash-protection -fcf-protection -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer"
)
set(
  arch
  "-march=x86-64 -mtune=generic -O2 -pipe -fno-plt -fexceptions -Wp,-D_FORTIFY_SOURCE=3 -Wformat \
-Werror=format-security -fstack-clash-protection -fcf-protection -Wp,-D_GLIBCXX_ASSERTIONS \
-flto=auto"
)
use_on_path(cuda-12.4)
file(
  COPY "${root}/modules/host-lto/first.cu" "${root}/modules/host-lto/second.cu"
  DESTINATION "${src}"
)
if(variant STREQUAL "build")
  set(
    command
    "for f in first second; do nvcc -Xcompiler -fPIC,-flto -c src/$f.cu; done && c++ -shared *.o"
  )
  file(WRITE "${work}/make.sh" "${command}\n")
  run(sh make.sh FAILS fatbinData)
  repaired(sh make.sh PRINTS "host-lto: fixed")
  return()
elseif(variant STREQUAL "findcuda")
  use_classic_layout()
  write_project(CXX "find_package(CUDA REQUIRED)\ncuda_add_library(code SHARED first.cu second.cu)")
  pair(host-lto build fatbinData "-DCMAKE_CXX_FLAGS=${debian}")
  configure(fedora QUIRKS "-DCMAKE_CXX_FLAGS=${fedora}")
  build(fedora)
  return()
endif()
write_project("CXX CUDA" "add_library(code SHARED first.cu second.cu plain.cpp)")
pair(host-lto build fatbinData -DCMAKE_CXX_FLAGS=-flto -DCMAKE_CUDA_FLAGS=-Xcompiler=-flto)
configure(whole QUIRKS "-DCMAKE_CXX_FLAGS=${${variant}}" "-DCMAKE_CUDA_FLAGS=${${variant}}")
build(whole)
compile_command(command whole code plain.cpp)
expect_no_match("${command}" "-fno-lto")

# One CUDA object has nothing to clash with.
write_project("CXX CUDA" "add_library(code SHARED first.cu plain.cpp)")
expect_untouched(-DCMAKE_CXX_FLAGS=-flto -DCMAKE_CUDA_FLAGS=-Xcompiler=-flto)
